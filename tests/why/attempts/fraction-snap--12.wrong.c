bool snap(double value, int32_t steps, int32_t *snapped) {
    double x = value * steps;
    double low = floor(x);
    if (x - low > 0.5)
        low += 1;
    if (low >= -2147483648.0 && low <= 2147483647.0) {
        *snapped = (int32_t)low;
        return true;
    }
    return false;
}
