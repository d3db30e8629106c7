int crossing(tb_point a, tb_point b, tb_point p) {
    tb_point ring[] = {a, b, {INT32_MIN, b.y}, {INT32_MIN, a.y}};
    return (int)tb_polygon_locate(ring, 4, p).winding;
}
