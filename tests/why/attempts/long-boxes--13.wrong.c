size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t n = (count - 1) / per_run;
    for (size_t k = 0; k < n; k++) {
        size_t first = k * per_run;
        size_t last = first + per_run;
        if (last > count - 1)
            last = count - 1;
        int x1 = INT_MAX, y1 = INT_MAX, x2 = INT_MIN, y2 = INT_MIN;
        for (size_t i = first; i <= last; i++) {
            x1 = nodes[i].x < x1 ? nodes[i].x : x1;
            y1 = nodes[i].y < y1 ? nodes[i].y : y1;
            x2 = nodes[i].x > x2 ? nodes[i].x : x2;
            y2 = nodes[i].y > y2 ? nodes[i].y : y2;
        }
        boxes[k] = (tb_rect){x1, y1, x2, y2};
    }
    return n;
}
