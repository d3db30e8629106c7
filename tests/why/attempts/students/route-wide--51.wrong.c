static tb_i128 mul(int64_t a, int64_t b) {
    return (tb_i128)a * b;
}

tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_i128 cross = mul(dx, py) - mul(dy, px);
    if (cross < 0)
        cross = -cross;
    tb_fraction result;
    result.negative = false;
    result.num = (tb_u128)(cross * cross);
    result.den = (tb_u128)(mul(dx, dx) + mul(dy, dy));
    return result;
}
