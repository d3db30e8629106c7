static bool outside(int v, int lo, int hi) {
    return v < lo || v > hi;
}

bool can_skip(tb_rect window, tb_point a, tb_point b) {
    if (outside(a.x, window.x1, window.x2) && outside(b.x, window.x1, window.x2))
        return true;
    if (outside(a.y, window.y1, window.y2) && outside(b.y, window.y1, window.y2))
        return true;
    return false;
}
