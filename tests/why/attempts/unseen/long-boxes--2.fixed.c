size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t num_segments = count - 1;
    size_t num_runs = num_segments / per_run;
    if (num_segments % per_run != 0) num_runs++;
    for (size_t run = 0; run < num_runs; run++) {
        int min_x = 1000, min_y = 1000;
        int max_x = -1000, max_y = -1000;
        for (size_t k = 0; k <= per_run && run * per_run + k < count; k++) {
            tb_point n = nodes[run * per_run + k];
            if (n.x < min_x) min_x = n.x;
            if (n.y < min_y) min_y = n.y;
            if (n.x > max_x) max_x = n.x;
            if (n.y > max_y) max_y = n.y;
        }
        boxes[run] = (tb_rect){min_x, min_y, max_x, max_y};
    }
    return num_runs;
}
