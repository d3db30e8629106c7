typedef struct {
    double x, y;
} position;

static tb_i128 fixed(double v) {
    return (int64_t)(v * (1 << 21));
}

int exact_side(position a, position b, position p) {
    tb_i128 ux = fixed(b.x) - fixed(a.x), uy = fixed(b.y) - fixed(a.y);
    tb_i128 vx = fixed(p.x) - fixed(a.x), vy = fixed(p.y) - fixed(a.y);
    tb_i128 cross = ux * vy - uy * vx;
    return (cross > 0) - (cross < 0);
}
