int crossing(tb_point a, tb_point b, tb_point p) {
    bool a_above = a.y > p.y;
    bool b_above = b.y > p.y;
    if (a_above == b_above)
        return 0;

    tb_i128 ex = (tb_i128)b.x - a.x, ey = (tb_i128)b.y - a.y;
    tb_i128 px = (tb_i128)p.x - a.x, py = (tb_i128)p.y - a.y;
    bool on_left = ex * py > ey * px;
    bool on_right = ex * py < ey * px;

    if (b_above && on_left)
        return 1;
    if (a_above && on_right)
        return -1;
    return 0;
}
