tb_axial from_offset(int32_t column, int32_t row) {
    int64_t x = 2 * (int64_t)column;
    if (row % 2 != 0) {
        x += 1;
    }
    // x = 2q + r
    tb_axial cell;
    cell.q = (int32_t)((x - row) / 2);
    cell.r = row;
    return cell;
}
