int32_t combinator(int32_t a, char operation, int32_t b) {
    uint32_t result = 0;
    switch (operation) {
    case '+': result = (uint32_t)a + (uint32_t)b; break;
    case '-': result = (uint32_t)a - (uint32_t)b; break;
    case '*': result = (uint32_t)(a * b); break;
    }
    if (result <= INT32_MAX)
        return (int32_t)result;
    return -(int32_t)(UINT32_MAX - result) - 1;
}
