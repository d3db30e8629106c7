bool on_edge(tb_point a, tb_point b, tb_point p) {
    tb_point ends[] = {a, b};
    return tb_polygon_locate(ends, 2, p).where == TB_BOUNDARY;
}
