static void grow(tb_rect *r, tb_point p) {
    if (p.x < r->x1) r->x1 = p.x;
    if (p.x > r->x2) r->x2 = p.x;
    if (p.y < r->y1) r->y1 = p.y;
    if (p.y > r->y2) r->y2 = p.y;
}

size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t n = 0;
    for (size_t start = 0; start < count - 1; start += per_run) {
        size_t end = start + per_run;
        if (end > count - 1)
            end = count - 1;
        tb_rect r = {999, 999, -999, -999};
        for (size_t k = start; k <= end; k++)
            grow(&r, nodes[k]);
        boxes[n++] = r;
    }
    return n;
}
