bool rects_meet(tb_rect a, tb_rect b) {
    if (b.x1 > a.x2)
        return false;
    if (b.y1 > a.y2)
        return false;
    return true;
}
