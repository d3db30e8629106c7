typedef struct {
    int64_t top, bottom;
} frac;

static bool less(frac a, frac b) {
    return (tb_i128)a.top * b.bottom < (tb_i128)b.top * a.bottom;
}

// Narrows start..end to the time in which this axis overlaps.
static bool narrow(int64_t a1, int64_t a2, int64_t v, int64_t b1, int64_t b2,
                   frac *start, frac *end) {
    if (v == 0)
        return a1 < b2 && b1 < a2;
    frac in = {b1 - a2, v}, out = {b2 - a1, v};
    if (v < 0) {
        in = (frac){b2 - a1, v};
        out = (frac){b1 - a2, v};
    }
    if (less(*start, in))
        *start = in;
    if (less(out, *end))
        *end = out;
    return true;
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    frac start = {0, 1}, end = {1, 1};
    if (!narrow(box.x1, box.x2, move.x, wall.x1, wall.x2, &start, &end))
        return false;
    if (!narrow(box.y1, box.y2, move.y, wall.y1, wall.y2, &start, &end))
        return false;
    return less(start, end);
}
