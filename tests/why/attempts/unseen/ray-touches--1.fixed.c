bool touches(tb_point from, tb_point to, int32_t size, tb_tile tile) {
    int64_t xs[2] = {tile.column * size, (tile.column + 1) * size};
    int64_t ys[2] = {tile.row * size, (tile.row + 1) * size};

    if (from.x < xs[0] && to.x < xs[0]) return false;
    if (from.x > xs[1] && to.x > xs[1]) return false;
    if (from.y < ys[0] && to.y < ys[0]) return false;
    if (from.y > ys[1] && to.y > ys[1]) return false;

    tb_i128 dx = (tb_i128)to.x - from.x, dy = (tb_i128)to.y - from.y;
    int on_left = 0, on_right = 0;
    for (int i = 0; i < 2; i++) {
        for (int j = 0; j < 2; j++) {
            tb_i128 c = dx * (ys[j] - from.y) - dy * (xs[i] - from.x);
            if (c > 0)
                on_left++;
            else if (c < 0)
                on_right++;
        }
    }
    return on_left != 4 && on_right != 4;
}
