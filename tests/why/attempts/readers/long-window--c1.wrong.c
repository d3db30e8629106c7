bool can_skip(tb_rect window, tb_point a, tb_point b) {
    bool left = a.x < window.x1 && b.x < window.x1;
    bool right = a.x > window.x2 && b.x > window.x2;
    bool below = a.y < window.y1 && b.y < window.y1;
    bool above = a.y > window.y2 && b.y > window.x2;
    return left || right || below || above;
}
