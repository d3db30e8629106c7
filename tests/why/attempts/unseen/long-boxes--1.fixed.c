size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t made = 0;
    for (size_t seg = 0; seg + 1 < count; seg++) {
        if (seg % per_run == 0) {
            tb_point s = nodes[seg];
            boxes[made++] = (tb_rect){s.x, s.y, s.x, s.y};
        }
        tb_rect *box = &boxes[made - 1];
        tb_point e = nodes[seg + 1];
        if (e.x < box->x1) box->x1 = e.x;
        else if (e.x > box->x2) box->x2 = e.x;
        if (e.y < box->y1) box->y1 = e.y;
        else if (e.y > box->y2) box->y2 = e.y;
    }
    return made;
}
