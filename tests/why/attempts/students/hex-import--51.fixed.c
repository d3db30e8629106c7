#define SWAP(u, v) do { int32_t tmp = u; u = v; v = tmp; } while (0)

void import_triangle(tb_hex_point *a, tb_hex_point *b, tb_hex_point *c) {
    tb_hex_point *pts[3] = {a, b, c};
    for (int i = 0; i < 3; i++)
        pts[i]->z *= -1;
    long area = (long)(b->x - a->x) * (c->z - a->z) - (long)(b->z - a->z) * (c->x - a->x);
    if (area > 0) {
        SWAP(b->x, c->x);
        SWAP(b->z, c->z);
        SWAP(b->sunk, c->sunk);
    }
}
