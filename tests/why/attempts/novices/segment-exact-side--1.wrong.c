typedef struct {
    double x, y;
} position;

static int64_t units(double v) {
    return (int64_t)(v * (1 << 21));
}

int exact_side(position a, position b, position p) {
    tb_i128 ux = units(b.x) - units(a.x), uy = units(b.y) - units(a.y);
    tb_i128 vx = units(p.x) - units(a.x), vy = units(p.y) - units(a.y);
    tb_i128 cross = ux * vy - uy * vx;
    return (int)cross;
}
