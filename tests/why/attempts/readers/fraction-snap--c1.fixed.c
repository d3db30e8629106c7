bool snap(double value, int32_t steps, int32_t *snapped) {
    double x = value * steps;
    double whole = floor(x);
    if (x - whole >= 0.5)
        whole += 1;
    if (whole > INT32_MAX || whole < INT32_MIN)
        return false;
    *snapped = (int32_t)whole;
    return true;
}
