typedef struct {
    double x, y;
} position;

// fma gives what rounding dropped from a product. The differences are exact in this range.
int exact_side(position a, position b, position p) {
    double dx = b.x - a.x, dy = b.y - a.y, px = p.x - a.x, py = p.y - a.y;
    double one = dx * py, other = dy * px;
    if (one == other) {
        double one_rest = fma(dx, py, -one), other_rest = fma(dy, px, -other);
        return 5 * ((one_rest > other_rest) - (one_rest < other_rest));
    }
    return one > other ? 7 : -7;
}
