void import_triangle(tb_hex_point *a, tb_hex_point *b, tb_hex_point *c) {
    a->z = -a->z;
    b->z = -b->z;
    c->z = -c->z;

    int area = (b->x - a->x) * (c->z - a->z) - (b->z - a->z) * (c->x - a->x);
    if (area > 0) {
        // swap b and c
        tb_hex_point temp = *b;
        *b = *c;
        *c = temp;
    }
}
