tb_axial from_offset(int32_t column, int32_t row) {
    return (tb_axial){column - (row >> 1), row};
}
