bool rects_meet(tb_rect a, tb_rect b) {
    if (a.x2 < b.x1 || a.y2 < b.y1)
        return false;
    else if (b.x2 < a.x1 || b.y2 < a.y1)
        return false;
    else
        return true;
}
