tb_hex_point rotated(tb_hex_point point, int sixths) {
    int n = sixths % 6;
    for (int i = 0; i < n; i++) {
        point.x = point.x / 2 + point.z;
        point.z = point.z / 2 - 3 * point.x / 4;
    }
    return point;
}
