static int side_of(tb_point a, tb_point b, int64_t x, int64_t y) {
    tb_i128 c = ((tb_i128)b.x - a.x) * (y - a.y) - ((tb_i128)b.y - a.y) * (x - a.x);
    return c > 0 ? 1 : c < 0 ? -1 : 0;
}

bool touches(tb_point from, tb_point to, int32_t size, tb_tile tile) {
    int64_t left = tile.column * size, right = left + size;
    int64_t bottom = tile.row * size, top = bottom + size;
    if ((from.x < left && to.x < left) || (from.x > right && to.x > right))
        return false;
    if ((from.y < bottom && to.y < bottom) || (from.y > top && to.y > top))
        return false;
    int s1 = side_of(from, to, left, bottom);
    int s2 = side_of(from, to, right, bottom);
    int s3 = side_of(from, to, right, top);
    int s4 = side_of(from, to, left, top);
    if (s1 == s2 && s2 == s3 && s3 == s4)
        return false;
    return true;
}
