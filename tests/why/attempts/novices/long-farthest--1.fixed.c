int64_t farthest_in(tb_rect box, tb_point p) {
    double mid_x = (box.x1 + box.x2) / 2.0;
    double mid_y = (box.y1 + box.y2) / 2.0;
    // the corner on the other side from p
    int64_t far_x = p.x < mid_x ? box.x2 : box.x1;
    int64_t far_y = p.y < mid_y ? box.y2 : box.y1;
    return (far_x - p.x) * (far_x - p.x) + (far_y - p.y) * (far_y - p.y);
}
