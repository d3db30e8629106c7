void import_triangle(tb_hex_point *a, tb_hex_point *b, tb_hex_point *c) {
    tb_hex_point *p[3] = {a, b, c};
    for (int i = 0; i < 3; i++)
        p[i]->z *= -1;
    long area = (long)(b->x - a->x) * (c->z - a->z) - (long)(b->z - a->z) * (c->x - a->x);
    if (area > 0) {
        tb_hex_point old = *b;
        b->x = c->x;
        b->z = c->z;
        b->sunk = c->sunk;
        *c = old;
    }
}
