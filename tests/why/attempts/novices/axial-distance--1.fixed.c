int64_t steps_between(tb_axial from, tb_axial to) {
    int64_t from_s = -(int64_t)from.q - from.r;
    int64_t to_s = -(int64_t)to.q - to.r;
    int dq = abs(to.q - from.q);
    int dr = abs(to.r - from.r);
    int ds = abs((int)(to_s - from_s));
    if (dq > dr && dq > ds)
        return dq;
    if (dr >= dq && dr > ds)
        return dr;
    return ds;
}
