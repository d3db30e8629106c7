bool claim_holds(int64_t top, int64_t bottom, tb_point d, int64_t gap_x, int64_t gap_y) {
    int64_t lean = gap_x * d.x + gap_y * d.y;
    bool at_start = top == 0;
    bool at_end = top == bottom;
    if (lean == 0)
        return top >= 0 && top <= bottom;
    else if (lean < 0)
        return at_start;
    else
        return at_end;
}
