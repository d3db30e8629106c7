tb_axial from_offset(int32_t column, int32_t row) {
    tb_tile_place half;
    tb_tile_locate(row, 2, &half);
    return (tb_axial){column - half.tile, row};
}
