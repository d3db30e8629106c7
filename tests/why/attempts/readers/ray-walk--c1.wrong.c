static int64_t fdiv(int64_t a, int64_t b) { return a / b - (a % b < 0); }
size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles, size_t room) {
    int64_t c = fdiv(from.x, size), r = fdiv(from.y, size);
    int64_t ec = fdiv(to.x, size), er = fdiv(to.y, size);
    int sx = to.x < from.x ? -1 : 1, sy = to.y < from.y ? -1 : 1;
    int64_t rx = llabs((int64_t)to.x - from.x), ry = llabs((int64_t)to.y - from.y);
    size_t n = 0;
    while (n < room) {
        tiles[n++] = (tb_tile){c, r};
        if (c == ec && r == er) break;
        if (c == ec) { r += sy; continue; }
        if (r == er) { c += sx; continue; }
        __int128 tx = (__int128)llabs((c + (sx > 0)) * size - from.x) * ry;
        __int128 ty = (__int128)llabs((r + (sy > 0)) * size - from.y) * rx;
        if (tx < ty) c += sx;
        else if (ty < tx) r += sy;
        else { c += sx; r += sy; }
    }
    return n;
}
