bool rects_meet(tb_rect a, tb_rect b) {
    return a.x1 <= b.x2 && b.x1 <= a.x2 && (float)a.y1 <= (float)b.y2 && b.y1 <= a.y2;
}
