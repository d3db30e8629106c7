size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t n = 0;
    for (size_t start = 0; start < count; start += per_run) {
        size_t stop = start + per_run;
        if (stop > count - 1)
            stop = count - 1;
        tb_rect r = {nodes[start].x, nodes[start].y, nodes[start].x, nodes[start].y};
        for (size_t j = start + 1; j <= stop; j++) {
            if (nodes[j].x < r.x1) r.x1 = nodes[j].x;
            if (nodes[j].x > r.x2) r.x2 = nodes[j].x;
            if (nodes[j].y < r.y1) r.y1 = nodes[j].y;
            if (nodes[j].y > r.y2) r.y2 = nodes[j].y;
        }
        boxes[n++] = r;
    }
    return n;
}
