static int64_t sq_dist(tb_point a, tb_point b) {
    int dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy;
}

int64_t farthest_in(tb_rect box, tb_point p) {
    tb_point corners[4] = {
        {box.x1, box.y1}, {box.x2, box.y1}, {box.x2, box.y2}, {box.x1, box.y2}};
    int64_t best = 0;
    for (int i = 0; i < 3; i++) {
        int64_t d = sq_dist(corners[i], p);
        if (d > best)
            best = d;
    }
    return best;
}
