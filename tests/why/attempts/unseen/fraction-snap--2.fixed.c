bool snap(double value, int32_t steps, int32_t *snapped) {
    double exact = value * steps;
    double whole = floor(exact);
    double leftover = exact - whole;
    if (leftover >= 0.5) {
        whole += 1;
    }
    if (whole >= -2147483648.0 && whole <= 2147483647.0) {
        *snapped = (int32_t)whole;
        return true;
    } else {
        return false;
    }
}
