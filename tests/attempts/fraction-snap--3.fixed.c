bool snap(double value, int32_t steps, int32_t *snapped) {
    double nearest = floor(value * steps);
    if (value * steps - nearest >= 0.5)
        nearest++;
    if (nearest >= INT32_MIN && nearest <= INT32_MAX) {
        *snapped = (int32_t)nearest;
        return true;
    }
    return false;
}
