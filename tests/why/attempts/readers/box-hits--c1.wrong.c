typedef struct { int64_t n, d; } frac;
static bool less(frac a, frac b) { return a.n * b.d < b.n * a.d; }
static bool narrow(int64_t a1, int64_t a2, int64_t v, int64_t b1, int64_t b2, frac *lo, frac *hi) {
    if (v == 0)
        return a1 < b2 && b1 < a2;
    frac in = {b1 - a2, v}, out = {b2 - a1, v};
    if (v < 0) {
        in = (frac){b2 - a1, v};
        out = (frac){b1 - a2, v};
    }
    if (less(*lo, in)) *lo = in;
    if (less(out, *hi)) *hi = out;
    return true;
}
bool hits(tb_rect box, tb_point move, tb_rect wall) {
    frac lo = {0, 1}, hi = {1, 1};
    if (!narrow(box.x1, box.x2, move.x, wall.x1, wall.x2, &lo, &hi)) return false;
    if (!narrow(box.y1, box.y2, move.y, wall.y1, wall.y2, &lo, &hi)) return false;
    return less(lo, hi);
}
