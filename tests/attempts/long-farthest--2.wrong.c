int64_t farthest_in(tb_rect box, tb_point p) {
    float dx = fmax(abs(box.x1 - p.x), abs(box.x2 - p.x));
    float dy = fmax(abs(box.y1 - p.y), abs(box.y2 - p.y));
    return (int64_t)(dx * dx + dy * dy);
}
