// a, b, c, d in quarters
static const int TURN[6][4] = {
    { 4,  0,  0,  4},
    { 2,  4, -3,  2},
    {-2,  4, -3, -2},
    {-4,  0,  0, -4},
    {-2, -4,  3, -2},
    { 2, -4,  3,  2},
};

tb_hex_point rotated(tb_hex_point point, int sixths)
{
    int index = sixths % 6;
    if (index < 0) index = -index;
    const int *m = TURN[index];

    tb_hex_point result = point;
    result.x = (m[0] * point.x + m[1] * point.z) / 4;
    result.z = (m[2] * point.x + m[3] * point.z) / 4;
    return result;
}
