void import_triangle(tb_hex_point *a, tb_hex_point *b, tb_hex_point *c) {
    a->z = -a->z;
    b->z = -b->z;
    c->z = -c->z;
    int64_t area = (int64_t)(b->x - a->x) * (c->z - a->z) -
                   (int64_t)(b->z - a->z) * (c->x - a->x);
    if (area > 0) {
        tb_hex_point old_b = *b;
        *b = *c;
        *c = old_b;
    }
}
