bool snap(double value, int32_t steps, int32_t *snapped) {
    double nearest = floor(value * steps + 0.5);
    // how far the true product is from the step that we picked
    double off = fma(value, steps, -nearest);
    if (off < -0.5)
        nearest -= 1;
    if (nearest < INT32_MIN || nearest > INT32_MAX)
        return false;
    *snapped = (int32_t)nearest;
    return true;
}
