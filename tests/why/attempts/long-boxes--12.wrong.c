static void grow(tb_rect *r, tb_point p) {
    if (p.x < r->x1) r->x1 = p.x;
    if (p.y < r->y1) r->y1 = p.y;
    if (p.x > r->x2) r->x2 = p.x;
    if (p.y > r->y2) r->y2 = p.y;
}
size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t segments = count - 1;
    size_t runs = (segments + per_run - 1) / per_run;
    for (size_t r = 0; r < runs; r++)
        boxes[r] = (tb_rect){1000, 1000, 0, 0};
    for (size_t s = 0; s < segments; s++) {
        grow(&boxes[s / per_run], nodes[s]);
        grow(&boxes[s / per_run], nodes[s + 1]);
    }
    return runs;
}
