bool rects_meet(tb_rect a, tb_rect b) {
    double cx1 = ((double)a.x1 + a.x2) / 2, cy1 = ((double)a.y1 + a.y2) / 2;
    double cx2 = ((double)b.x1 + b.x2) / 2, cy2 = ((double)b.y1 + b.y2) / 2;
    double w = ((double)a.x2 - a.x1 + b.x2 - b.x1) / 2;
    double h = ((double)a.y2 - a.y1 + b.y2 - b.y1) / 2;
    if (fabs(cx1 - cx2) <= w && fabs(cy1 - cy2) <= h)
        return true;
    return false;
}
