static int32_t clamp_add(int32_t a, int32_t b) {
    int64_t sum = (int64_t)a + b;
    if (sum > INT32_MAX) return INT32_MAX;
    if (sum < INT32_MIN) return INT32_MIN;
    return (int32_t)sum;
}

tb_rect cover(tb_rect box, tb_point move) {
    if (move.x > 0)
        box.x2 = clamp_add(box.x2, move.x);
    else
        box.x1 = clamp_add(box.x1, move.x);
    if (move.y > 0)
        box.y2 = clamp_add(box.y2, move.y);
    else
        box.y1 = clamp_add(box.y1, move.y);
    return box;
}
