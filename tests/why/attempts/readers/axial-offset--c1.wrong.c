tb_axial from_offset(int32_t column, int32_t row) {
    int odd = row % 2 == 1;
    return (tb_axial){column - (row - odd) / 2, row};
}
