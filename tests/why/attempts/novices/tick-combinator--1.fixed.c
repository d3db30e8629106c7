int32_t combinator(int32_t a, char operation, int32_t b) {
    const int64_t RANGE = INT64_C(1) << 32;
    int64_t r;
    if (operation == '+')
        r = (int64_t)a + b;
    else if (operation == '-')
        r = (int64_t)a - b;
    else
        r = (int64_t)a * b;
    r = (r % RANGE + RANGE) % RANGE;
    if (r > INT32_MAX)
        r = INT32_MIN + (r - INT32_MAX - 1);
    return (int32_t)r;
}
