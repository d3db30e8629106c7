int32_t combinator(int32_t a, char operation, int32_t b) {
    const int64_t range = (int64_t)INT32_MAX - INT32_MIN + 1;
    int64_t result;
    switch (operation) {
    case '+': result = (int64_t)a + b; break;
    case '-': result = (int64_t)a - b; break;
    default:  result = (int64_t)a * b; break;
    }
    result %= range;
    if (result > INT32_MAX)
        result -= range;
    if (result < INT32_MIN)
        result += range;
    return (int32_t)result;
}
