bool can_skip(tb_rect window, tb_point a, tb_point b) {
    return (a.x < window.x1 && b.x < window.x1) || (a.x > window.x2 && b.x > window.x2) ||
           (a.y < window.y1 && b.y < window.y1) || (a.y > window.y2 && b.y > window.y2);
}
