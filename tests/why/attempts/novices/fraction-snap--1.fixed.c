bool snap(double value, int32_t steps, int32_t *snapped) {
    double exact = value * steps;
    double whole = floor(exact);
    if (exact - whole >= 0.5)
        whole += 1;
    if (whole < INT32_MIN || whole > INT32_MAX)
        return false;
    *snapped = (int32_t)whole;
    return true;
}
