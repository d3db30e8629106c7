bool snap(double value, int32_t steps, int32_t *snapped) {
    if (fabs(value * steps) > 0x1p32)
        return false;
    tb_i128 scaled = (tb_i128)ldexp(value, 90) * steps;
    tb_i128 nearest = (scaled + ((tb_i128)1 << 89)) >> 90;
    if (nearest < INT32_MIN || nearest > INT32_MAX)
        return false;
    *snapped = (int32_t)nearest;
    return true;
}
