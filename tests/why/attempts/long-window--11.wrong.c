bool can_skip(tb_rect window, tb_point a, tb_point b) {
    if (a.x < window.x1 && b.x < window.x1) return true;
    if (a.x > window.x2 && b.x > window.x2) return true;
    if (a.y < window.y1 && b.y < window.y1) return true;
    if (a.y > window.y1 && b.y > window.y1) return true;
    return false;
}
