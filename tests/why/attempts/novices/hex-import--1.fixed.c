void import_triangle(tb_hex_point *a, tb_hex_point *b, tb_hex_point *c) {
    a->z *= -1;
    b->z *= -1;
    c->z *= -1;

    int area2 = (b->x - a->x) * (c->z - a->z) - (b->z - a->z) * (c->x - a->x);
    if (area2 > 0) {
        int old_x = b->x;
        int old_z = b->z;
        bool old_sunk = b->sunk;
        *b = *c;
        c->x = old_x;
        c->z = old_z;
        c->sunk = old_sunk;
    }
}
