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
        tb_time earliest = {1, 1};
        bool face_x = false, face_y = false, corner = false;
        for (size_t i = 0; i < count; i++) {
            tb_sweep next = tb_box_sweep(box, move, walls[i]);
            if (next.hit == TB_HIT_NONE || next.hit == TB_HIT_INSIDE)
                continue;
            if (before(next.t, now) || before(earliest, next.t))
                continue;
            earliest = next.t;
            if (next.hit == TB_HIT_CORNER)
                corner = true;
            else if (next.normal.x != 0)
                face_x = true;
            else
                face_y = true;
        }
        now = earliest;
        if (face_x)
            moved.x = stop(now, &move.x, &box.x1, &box.x2);
        if (face_y || (corner && !face_x))
            moved.y = stop(now, &move.y, &box.y1, &box.y2);
    }
    return moved;
}
