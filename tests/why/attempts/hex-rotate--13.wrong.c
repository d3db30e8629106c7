tb_hex_point rotated(tb_hex_point point, int sixths) {
    sixths %= 6;
    if (sixths < 0) sixths += 6;
    int x = point.x, z = point.z;
    for (int i = 0; i < sixths; i++) {
        int nx = x / 2 + z;
        int nz = -3 * x / 4 + z / 2;
        x = nx;
        z = nz;
    }
    return (tb_hex_point){x, z};
}
