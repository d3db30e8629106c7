bool snap(double value, int32_t steps, int32_t *snapped) {
    double scaled = floor(value * steps + 0.5);
    if (scaled < INT32_MIN || scaled > INT32_MAX)
        return false;
    *snapped = (int32_t)scaled;
    return true;
}
