bool rects_meet(tb_rect a, tb_rect b) {
    int flag = 0;
    if (a.x1 <= b.x1 && b.x1 <= a.x2) {
        if (a.y1 <= b.y1 && b.y1 <= a.y2) flag = 1;
        if (b.y1 <= a.y1 && a.y1 <= b.y2) flag = 1;
    }
    if (b.x1 <= a.x1 && a.x1 <= b.x2) {
        if (a.y1 <= b.y1 && b.y1 <= a.y2) flag = 1;
        if (b.y1 <= a.y1 && a.y1 <= b.y2) flag = 1;
    }
    return flag;
}
