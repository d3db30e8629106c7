static int64_t floordiv(int64_t a, int64_t b) {
    return a / b - (a % b < 0 ? 1 : 0);
}

size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                 size_t room) {
    int64_t col = floordiv(from.x, size), row = floordiv(from.y, size);
    int64_t end_col = floordiv(to.x, size), end_row = floordiv(to.y, size);
    int sx = to.x >= from.x ? 1 : -1, sy = to.y >= from.y ? 1 : -1;
    int64_t run_x = sx * ((int64_t)to.x - from.x), run_y = sy * ((int64_t)to.y - from.y);
    size_t n = 0;
    while (n < room) {
        tiles[n++] = (tb_tile){col, row};
        if (col == end_col && row == end_row) break;
        int64_t gap_x = sx > 0 ? (col + 1) * size - from.x : from.x - col * size;
        int64_t gap_y = sy > 0 ? (row + 1) * size - from.y : from.y - row * size;
        tb_i128 lag = (tb_i128)gap_x * run_y - (tb_i128)gap_y * run_x;
        if (lag < 0 || (lag == 0 && sx >= sy)) col += sx;
        if (lag > 0 || (lag == 0 && sy >= sx)) row += sy;
    }
    return n;
}
