static int32_t start(int64_t d, int64_t p) {
    int64_t least = d < p ? d : p;
    return (int32_t)(INT32_MIN - (least < 0 ? least : 0));
}

tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_point a = {start(dx, px), start(dy, py)};
    tb_point b = {(int32_t)(a.x + dx), (int32_t)(a.y + dy)};
    return tb_segment_closest(a, b, (tb_point){(int32_t)(a.x + px), (int32_t)(a.y + py)}).dist2;
}
