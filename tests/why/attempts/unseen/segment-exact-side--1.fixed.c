typedef struct {
    double x, y;
} position;

static tb_i128 to_units(double v) {
    return (int64_t)(v * (1 << 21));
}

int exact_side(position a, position b, position p) {
    tb_i128 ux = to_units(b.x) - to_units(a.x), uy = to_units(b.y) - to_units(a.y);
    tb_i128 vx = to_units(p.x) - to_units(a.x), vy = to_units(p.y) - to_units(a.y);
    tb_i128 cross = ux * vy - uy * vx;
    return (cross > 0) - (cross < 0);
}
