bool snap(double value, int32_t steps, int32_t *snapped) {
    double n = floor(value * steps + 0.5);
    if (n < INT32_MIN || n > INT32_MAX)
        return false;
    *snapped = (int32_t)n;
    return true;
}
