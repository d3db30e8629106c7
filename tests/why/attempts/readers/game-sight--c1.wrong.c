bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid, size_t count) {
    for (size_t k = 0; k < count; k++) {
        int64_t x1 = solid[k].column * size, y1 = solid[k].row * size, x2 = x1 + size, y2 = y1 + size;
        if ((from.x < x1 && to.x < x1) || (from.x > x2 && to.x > x2)) continue;
        if ((from.y < y1 && to.y < y1) || (from.y > y2 && to.y > y2)) continue;
        int pos = 0, neg = 0;
        for (int i = 0; i < 4; i++) {
            int64_t s = (to.x - from.x) * ((i & 1 ? y2 : y1) - from.y) - (to.y - from.y) * ((i & 2 ? x2 : x1) - from.x);
            pos += s > 0;
            neg += s < 0;
        }
        return !(pos < 4 && neg < 4);
    }
    return true;
}
