int32_t combinator(int32_t a, char operation, int32_t b) {
    double x = a, y = b;
    double result = operation == '+' ? x + y : operation == '-' ? x - y : x * y;
    return (int32_t)(uint32_t)(int64_t)result;
}
