size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t runs = 0;
    for (size_t start = 0; start < count - 1; start += per_run) {
        tb_rect box = {0, 0, 0, 0};
        for (size_t i = start; i < count && i - start <= per_run; i++) {
            if (nodes[i].x < box.x1) box.x1 = nodes[i].x;
            if (nodes[i].x > box.x2) box.x2 = nodes[i].x;
            if (nodes[i].y < box.y1) box.y1 = nodes[i].y;
            if (nodes[i].y > box.y2) box.y2 = nodes[i].y;
        }
        boxes[runs] = box;
        runs = runs + 1;
    }
    return runs;
}
