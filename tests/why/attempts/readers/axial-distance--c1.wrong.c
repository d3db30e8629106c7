int64_t steps_between(tb_axial from, tb_axial to) {
    int dq = to.q - from.q, dr = to.r - from.r;
    int ds = dq - dr;
    return (abs(dq) + abs(dr) + abs(ds)) / 2;
}
