static tb_hex_point once(tb_hex_point p) {
    tb_hex_point q = {p.x / 2 + p.z, p.z / 2 - p.x / 4 * 3, p.sunk};
    return q;
}
tb_hex_point rotated(tb_hex_point point, int sixths) {
    int turns = (sixths % 6 + 6) % 6;
    while (turns > 0) {
        point = once(point);
        turns--;
    }
    return point;
}
