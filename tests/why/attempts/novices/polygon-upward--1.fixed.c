int crossing_above(tb_point a, tb_point b, tb_point p) {
    bool a_right = a.x > p.x;
    bool b_right = b.x > p.x;
    if (a_right == b_right)
        return 0;

    tb_point west = a_right ? b : a;
    tb_point east = a_right ? a : b;
    tb_i128 side = ((tb_i128)east.x - west.x) * ((tb_i128)p.y - west.y) -
                   ((tb_i128)east.y - west.y) * ((tb_i128)p.x - west.x);

    bool above = side < 0 || (side == 0 && east.y > west.y);
    if (!above)
        return 0;
    return a_right ? 1 : -1;
}
