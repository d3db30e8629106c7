bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    int64_t dx = s.to.x - s.from.x;
    int64_t dy = s.to.y - s.from.y;
    // from the start to the spot, times w
    int64_t px = x - s.from.x * w;
    int64_t py = y - s.from.y * w;
    if (dx == 0 && dy == 0)
        return px == 0 && py == 0;
    if (dx * py != dy * px)
        return false;
    int64_t along = dx * px + dy * py;
    return 0 <= along && along <= dx * dx + dy * dy;
}
