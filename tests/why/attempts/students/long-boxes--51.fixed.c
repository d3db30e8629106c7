static void add_point(tb_rect *r, tb_point p) {
    if (p.x < r->x1) r->x1 = p.x;
    if (p.x > r->x2) r->x2 = p.x;
    if (p.y < r->y1) r->y1 = p.y;
    if (p.y > r->y2) r->y2 = p.y;
}

size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t runs = (count - 1 + per_run - 1) / per_run;
    for (size_t r = 0; r < runs; r++) {
        size_t start = r * per_run;
        tb_rect b = {nodes[start].x, nodes[start].y, nodes[start].x, nodes[start].y};
        for (size_t k = 1; k <= per_run && start + k < count; k++)
            add_point(&b, nodes[start + k]);
        boxes[r] = b;
    }
    return runs;
}
