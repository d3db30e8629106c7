static bool overlap(int a1, int a2, int b1, int b2) {
    return a1 <= b2 && b1 <= a2;
}
bool rects_meet(tb_rect a, tb_rect b) {
    if (!overlap(a.x1, a.x2, b.x1, b.x2))
        return false;
    return overlap(a.y1, b.y1, a.y2, b.y2);
}
