bool touches(tb_point from, tb_point to, int32_t size, tb_tile tile) {
    int64_t x1 = tile.column * size, y1 = tile.row * size, x2 = x1 + size, y2 = y1 + size;
    if ((from.x < x1 && to.x < x1) || (from.x > x2 && to.x > x2)) return false;
    if ((from.y < y1 && to.y < y1) || (from.y > y2 && to.y > y2)) return false;
    tb_i128 dx = (int64_t)to.x - from.x, dy = (int64_t)to.y - from.y;
    int pos = 0, neg = 0;
    for (int i = 0; i < 4; i++) {
        tb_i128 s = dx * ((i & 1 ? y2 : y1) - from.y) - dy * ((i & 2 ? x2 : x1) - from.x);
        pos += s > 0;
        neg += s < 0;
    }
    return pos < 4 && neg < 4;
}
