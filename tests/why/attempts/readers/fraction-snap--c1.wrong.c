bool snap(double value, int32_t steps, int32_t *snapped) {
    double x = value * steps;
    double whole = floor(x);
    if (whole > INT32_MAX || whole < INT32_MIN)
        return false;
    if (x - whole >= 0.5)
        whole += 1;
    *snapped = (int32_t)whole;
    return true;
}
