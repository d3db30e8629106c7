bool can_skip(tb_rect window, tb_point a, tb_point b) {
    int lo_x = a.x, hi_x = b.x, lo_y = a.y, hi_y = b.y;
    if (lo_x > hi_x) {
        lo_x = b.x;
        hi_x = a.x;
    }
    else if (lo_y > hi_y) {
        lo_y = b.y;
        hi_y = a.y;
    }
    return hi_x < window.x1 || lo_x > window.x2 || hi_y < window.y1 || lo_y > window.y2;
}
