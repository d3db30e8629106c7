bool snap(double value, int32_t steps, int32_t *snapped) {
    if (value < INT32_MIN || value > INT32_MAX)
        return false;
    double position = value * steps, below = floor(position);
    double nearest = position >= below + 0.5 ? below + 1 : below;
    if (nearest < INT32_MIN || nearest > INT32_MAX)
        return false;
    *snapped = (int32_t)nearest;
    return true;
}
