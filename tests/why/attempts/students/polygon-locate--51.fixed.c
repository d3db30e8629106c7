#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

static tb_i128 orient(tb_point a, tb_point b, tb_point p) {
    return ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) -
           ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
}

tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    tb_location res = {TB_OUTSIDE, 0};
    for (size_t i = 0; i < count; i++) {
        tb_point a = vertices[i], b = vertices[(i + 1) % count];
        tb_i128 s = orient(a, b, p);
        if (s == 0 && MIN(a.x, b.x) <= p.x && p.x <= MAX(a.x, b.x) &&
            MIN(a.y, b.y) <= p.y && p.y <= MAX(a.y, b.y)) {
            res.where = TB_BOUNDARY;
        }
        if (a.y <= p.y && b.y > p.y && s > 0)
            res.winding++;
        else if (a.y > p.y && b.y <= p.y && s < 0)
            res.winding--;
    }
    if (res.where != TB_BOUNDARY && res.winding != 0)
        res.where = TB_INSIDE;
    return res;
}
