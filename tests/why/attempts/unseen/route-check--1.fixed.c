bool claim_holds(int64_t top, int64_t bottom, tb_point d, int64_t gap_x, int64_t gap_y) {
    int64_t lean = gap_x * d.x + gap_y * d.y;
    if (top < 0 || top > bottom) return false;
    if (top == 0) return lean <= 0;
    if (top == bottom) return lean >= 0;
    return lean == 0;
}
