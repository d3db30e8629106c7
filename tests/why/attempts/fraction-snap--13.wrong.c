bool snap(double value, int32_t steps, int32_t *snapped) {
    double scaled = value * steps;
    double rounded = floor(scaled + 0.5);
    if (scaled < INT32_MIN)
        return false;
    if (scaled > INT32_MAX)
        return false;
    *snapped = (int32_t)rounded;
    return true;
}
