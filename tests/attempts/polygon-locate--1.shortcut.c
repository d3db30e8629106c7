tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    return tb_polygon_locate(vertices, count, p);
}
