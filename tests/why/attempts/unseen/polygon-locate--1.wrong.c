static bool within(int32_t v, int32_t m, int32_t n) {
    return m < n ? (m <= v && v <= n) : (n <= v && v <= m);
}

tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    tb_location answer = {TB_OUTSIDE, 0};
    for (size_t i = 0; i < count; i++) {
        tb_point a = vertices[i], b = vertices[(i + 1) % count];
        tb_i128 side = ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) -
                       ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
        if (side == 0 && within(p.x, a.x, b.x) && within(p.y, a.y, b.y))
            answer.where = TB_BOUNDARY;
        else if (a.y <= p.y && b.y > p.y && side > 0)
            answer.winding++;
        else if (a.y > p.y && b.y <= p.y && side < 0)
            answer.winding--;
    }
    if (answer.winding != 0)
        answer.where = TB_INSIDE;
    return answer;
}
