int64_t farthest_in(tb_rect box, tb_point p) {
    int mid_x = (box.x1 + box.x2) / 2;
    int mid_y = (box.y1 + box.y2) / 2;
    int64_t dx = p.x < mid_x ? box.x2 - p.x : p.x - box.x1;
    int64_t dy = p.y < mid_y ? box.y2 - p.y : p.y - box.y1;
    return dx * dx + dy * dy;
}
