bool can_skip(tb_rect window, tb_point a, tb_point b) {
    tb_point lo = a, hi = b;
    if (a.x > b.x) {
        lo = b;
        hi = a;
    }
    return hi.x < window.x1 || lo.x > window.x2 || hi.y < window.y1 || lo.y > window.y2;
}
