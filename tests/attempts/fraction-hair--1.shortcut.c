bool snap(double value, int32_t steps, int32_t *snapped) {
    return tb_grid_snap(value, steps, snapped) == TB_OK;
}
