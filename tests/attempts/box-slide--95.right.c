static bool before(tb_time a, tb_time b) {
    return a.num * b.den < b.num * a.den;
}

static int32_t stop(tb_time t, int32_t *move, int32_t *low, int32_t *high) {
    int32_t gap = (int32_t)(t.num * *move / t.den);
    *low += gap;
    *high += gap;
    *move = 0;
    return gap;
}

tb_point slide(tb_rect box, tb_point move, const tb_rect *walls, size_t count) {
    tb_point moved = move;
    tb_time now = {0, 1};
    for (int leg = 0; leg < 2; leg++) {
        tb_sweep first = {TB_HIT_NONE, {1, 1}, {0, 0}};
        for (size_t i = 0; i < count; i++) {
            tb_sweep next = tb_box_sweep(box, move, walls[i]);
            if (next.hit == TB_HIT_NONE || next.hit == TB_HIT_INSIDE)
                continue;
            if (before(next.t, now))
                continue;
            bool tie = next.t.num == first.t.num && next.t.den == first.t.den;
            if (before(next.t, first.t) || (tie && next.hit == TB_HIT_FACE))
                first = next;
        }
        now = first.t;
        if (first.hit == TB_HIT_CORNER)
            first.normal.x = 0;
        if (first.normal.x)
            moved.x = stop(now, &move.x, &box.x1, &box.x2);
        if (first.normal.y)
            moved.y = stop(now, &move.y, &box.y1, &box.y2);
    }
    return moved;
}
