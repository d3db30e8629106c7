typedef struct {
    tb_time from, until;
} window;

static bool before(tb_time a, tb_time b) {
    return a.num * b.den < b.num * a.den;
}

// Cuts the window down to when one axis overlaps. False if nothing is left.
static bool cut(window *w, int64_t a1, int64_t a2, int64_t move, int64_t b1,
                int64_t b2) {
    if (move == 0)
        return a1 < b2 && b1 < a2;
    if (move < 0)
        return cut(w, -a2, -a1, -move, -b2, -b1);
    tb_time entry = {b1 - a2, move}, exit = {b2 - a1, move};
    if (before(w->from, entry))
        w->from = entry;
    if (before(exit, w->until))
        w->until = exit;
    return before(w->from, w->until);
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    window w = {{0, 1}, {1, 1}};
    int64_t width = (int64_t)box.x2 - box.x1, height = (int64_t)box.y2 - box.y1;
    return cut(&w, box.x1, (int64_t)box.x1 + width, move.x, wall.x1, wall.x2) &&
           cut(&w, box.y1, (int64_t)box.y1 + height, move.y, wall.y1, wall.y2);
}
