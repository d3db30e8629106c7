tb_hex_point rotated(tb_hex_point point, int sixths) {
    int n = tb_hex_wrap(sixths);
    for (int i = 0; i < n; i++) {
        int32_t old_x = point.x;
        point.x = point.x / 2 + point.z;
        point.z = point.z / 2 - 3 * old_x / 4;
    }
    return point;
}
