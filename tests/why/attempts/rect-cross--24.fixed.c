bool rects_meet(tb_rect a, tb_rect b) {
    if (b.x1 > a.x2 || a.x1 > b.x2)
        return false;
    if (b.y1 > a.y2 || a.y1 > b.y2)
        return false;
    return true;
}
