static int32_t add_capped(int32_t a, int32_t b) {
    if (b > 0 && a > INT32_MAX - b)
        return INT32_MAX;
    if (b < 0 && a < INT32_MIN - b)
        return INT32_MIN;
    return a + b;
}

tb_rect cover(tb_rect box, tb_point move) {
    if (move.x > 0) box.x2 = add_capped(box.x2, move.x);
    else            box.x1 = add_capped(box.x1, move.x);
    if (move.y > 0) box.y2 = add_capped(box.y2, move.y);
    else            box.y1 = add_capped(box.y1, move.y);
    return box;
}
