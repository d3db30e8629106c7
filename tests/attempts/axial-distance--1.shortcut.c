int64_t steps_between(tb_axial from, tb_axial to) {
    return tb_hex_distance(from, to);
}
