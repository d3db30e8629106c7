bool rects_meet(tb_rect a, tb_rect b) {
    bool left = a.x2 < b.x1;
    bool right = a.x1 > b.x2;
    bool above = a.y1 > b.y2;
    bool below = a.y2 < b.y1;
    return !(left || right || above || below);
}
