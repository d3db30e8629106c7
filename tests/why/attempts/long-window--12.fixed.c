static int code(tb_rect w, tb_point p) {
    int c = 0;
    if (p.x < w.x1) c |= 1;
    if (p.x > w.x2) c |= 2;
    if (p.y < w.y1) c |= 4;
    if (p.y > w.y2) c |= 8;
    return c;
}
bool can_skip(tb_rect window, tb_point a, tb_point b) {
    return (code(window, a) & code(window, b)) != 0;
}
