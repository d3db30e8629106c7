bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    tb_point ring[] = {a, b, c};
    return tb_polygon_locate(ring, 3, p).winding != 0;
}
