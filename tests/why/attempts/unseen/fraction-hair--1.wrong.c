bool snap(double value, int32_t steps, int32_t *snapped) {
    double guess = floor(value * steps + 0.5);
    // how far the real product is from the guess
    double off = fma(value, steps, -guess);
    if (off < -0.5)
        guess -= 1;
    if (guess < INT32_MIN || guess > INT32_MAX)
        return false;
    *snapped = (int32_t)guess;
    return true;
}
