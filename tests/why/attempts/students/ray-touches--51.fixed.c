static int side(tb_point a, tb_point b, int64_t x, int64_t y) {
    tb_i128 c = ((tb_i128)b.x - a.x) * (y - a.y) - ((tb_i128)b.y - a.y) * (x - a.x);
    return c > 0 ? 1 : c < 0 ? -1 : 0;
}

bool touches(tb_point from, tb_point to, int32_t size, tb_tile tile) {
    int64_t x1 = tile.column * size, x2 = x1 + size;
    int64_t y1 = tile.row * size, y2 = y1 + size;
    if (from.x < x1 && to.x < x1) return false;
    if (from.x > x2 && to.x > x2) return false;
    if (from.y < y1 && to.y < y1) return false;
    if (from.y > y2 && to.y > y2) return false;
    return side(from, to, x1, y1) * side(from, to, x2, y2) <= 0 ||
           side(from, to, x1, y2) * side(from, to, x2, y1) <= 0;
}
