#define WITHIN(v, lo, hi) ((lo) <= (v) && (v) <= (hi))

static bool shadows(int32_t a1, int32_t a2, int32_t b1, int32_t b2) {
    return WITHIN(b1, a1, a2) || WITHIN(b2, a1, a2);
}

bool rects_meet(tb_rect a, tb_rect b) {
    bool on_x = shadows(a.x1, a.x2, b.x1, b.x2);
    bool on_y = shadows(a.y1, a.y2, b.y1, b.y2);
    return on_x && on_y;
}
