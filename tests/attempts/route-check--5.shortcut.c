bool claim_holds(int64_t top, int64_t bottom, tb_point d, int64_t gap_x, int64_t gap_y) {
    tb_point p = {(int32_t)((gap_x + top * d.x) / bottom),
                  (int32_t)((gap_y + top * d.y) / bottom)};
    tb_fraction t = tb_segment_closest((tb_point){0, 0}, d, p).t;
    return tb_fraction_compare(t, tb_fraction_of(top, bottom)) == 0;
}
