tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    tb_axial cell = {0, 0};
    tb_hex_locate(tb_fraction_of(2 * q + r, den), tb_fraction_of(3 * r, 2 * den),
                  &cell);
    return cell;
}
