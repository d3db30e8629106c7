static int64_t biggest(int64_t a, int64_t b) {
    return a > b ? a : b;
}

int64_t steps_between(tb_axial from, tb_axial to) {
    int64_t s1 = -(int64_t)from.q - from.r;
    int64_t s2 = -(int64_t)to.q - to.r;
    int64_t dq = llabs(to.q - from.q);
    int64_t dr = llabs(to.r - from.r);
    int64_t ds = llabs(s2 - s1);
    return biggest(dq, biggest(dr, ds));
}
