static bool narrow(int64_t a1, int64_t a2, int64_t v, int64_t b1, int64_t b2,
                   tb_fraction *lo, tb_fraction *hi) {
    if (v == 0)
        return a1 < b2 && b1 < a2;
    tb_fraction enter = tb_fraction_of(b1 - a2, v);
    tb_fraction leave = tb_fraction_of(b2 - a1, v);
    if (tb_fraction_compare(enter, *lo) > 0)
        *lo = enter;
    if (tb_fraction_compare(leave, *hi) < 0)
        *hi = leave;
    return true;
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    tb_fraction lo = tb_fraction_of(0, 1), hi = tb_fraction_of(1, 1);
    if (!narrow(box.x1, box.x2, move.x, wall.x1, wall.x2, &lo, &hi))
        return false;
    if (!narrow(box.y1, box.y2, move.y, wall.y1, wall.y2, &lo, &hi))
        return false;
    return tb_fraction_compare(lo, hi) < 0;
}
