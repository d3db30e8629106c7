static int32_t add_capped(int32_t a, int32_t b) {
    int64_t sum = (int64_t)a + b;
    if (sum > INT32_MAX) return INT32_MAX;
    if (sum < -INT32_MAX) return -INT32_MAX;
    return (int32_t)sum;
}

tb_rect cover(tb_rect box, tb_point move) {
    if (move.x < 0) box.x1 = add_capped(box.x1, move.x);
    else            box.x2 = add_capped(box.x2, move.x);
    if (move.y < 0) box.y1 = add_capped(box.y1, move.y);
    else            box.y2 = add_capped(box.y2, move.y);
    return box;
}
