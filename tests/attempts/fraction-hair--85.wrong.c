bool snap(double value, int32_t steps, int32_t *snapped) {
    if (value < INT32_MIN || value > INT32_MAX)
        return false;
    double below = floor(value * steps);
    double nearest = fma(value, steps, -(below + 0.5)) >= 0 ? below + 1 : below;
    if (nearest < INT32_MIN || nearest > INT32_MAX)
        return false;
    *snapped = (int32_t)nearest;
    return true;
}
