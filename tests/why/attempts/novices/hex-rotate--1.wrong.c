tb_hex_point rotated(tb_hex_point point, int sixths) {
    int times = tb_hex_wrap(sixths);
    for (int i = 0; i < times; i++) {
        point.x = point.x / 2 + point.z;
        point.z = point.z / 2 - 3 * point.x / 4;
    }
    return point;
}
