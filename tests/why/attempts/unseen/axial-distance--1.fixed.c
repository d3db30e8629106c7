int64_t steps_between(tb_axial from, tb_axial to) {
    int dq = to.q - from.q;
    int dr = to.r - from.r;
    int ds = -dq - dr;
    int most = abs(dq);
    if (abs(dr) > most) most = abs(dr);
    if (abs(ds) > most) most = abs(ds);
    return most;
}
