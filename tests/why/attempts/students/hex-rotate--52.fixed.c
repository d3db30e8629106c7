static const int M[6][4] = {
    {4, 0, 0, 4},
    {2, 4, -3, 2},
    {-2, 4, -3, -2},
    {-4, 0, 0, -4},
    {-2, -4, 3, -2},
    {2, -4, 3, 2},
};

tb_hex_point rotated(tb_hex_point point, int sixths) {
    const int *m = M[(sixths % 6 + 6) % 6];
    tb_hex_point out = point;
    out.x = (m[0] * point.x + m[1] * point.z) / 4;
    out.z = (m[2] * point.x + m[3] * point.z) / 4;
    return out;
}
