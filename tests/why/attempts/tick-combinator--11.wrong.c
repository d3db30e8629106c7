int32_t combinator(int32_t a, char operation, int32_t b) {
    uint32_t x = (uint32_t)a, y = (uint32_t)b, r;
    if (operation == '+')
        r = x + y;
    else if (operation == '-')
        r = y - x;
    else
        r = x * y;
    return (int32_t)r;
}
