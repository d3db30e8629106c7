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
        tb_time best = {1, 1};
        bool hit_x = false, hit_y = false, hit_corner = false;
        for (size_t i = 0; i < count; i++) {
            tb_sweep next = tb_box_sweep(box, move, walls[i]);
            if (next.hit == TB_HIT_NONE || next.hit == TB_HIT_INSIDE)
                continue;
            if (before(next.t, now) || before(best, next.t))
                continue;
            if (before(next.t, best))
                hit_x = hit_y = hit_corner = false;
            best = next.t;
            if (next.hit == TB_HIT_CORNER)
                hit_corner = true;
            else if (next.normal.x != 0)
                hit_x = true;
            else
                hit_y = true;
        }
        now = best;
        if (hit_x)
            moved.x = stop(now, &move.x, &box.x1, &box.x2);
        if (hit_y || (hit_corner && !hit_x))
            moved.y = stop(now, &move.y, &box.y1, &box.y2);
    }
    return moved;
}
