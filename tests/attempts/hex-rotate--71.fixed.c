tb_hex_point rotated(tb_hex_point point, int sixths) {
    for (int turn = 0; turn < tb_hex_wrap(sixths); turn++)
        point = (tb_hex_point){point.x / 2 + point.z, point.z / 2 - 3 * point.x / 4,
                               point.sunk};
    return point;
}
