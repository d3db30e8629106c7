tb_hex_point rotated(tb_hex_point point, int sixths) {
    int times = tb_hex_wrap(sixths);
    for (int i = 0; i < times; i++) {
        int32_t x = point.x;
        point.x = point.x / 2 + point.z;
        point.z = point.z / 2 - 3 * x / 4;
    }
    return point;
}
