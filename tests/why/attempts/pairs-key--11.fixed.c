uint32_t sort_key(int32_t x) {
    int64_t shifted = x;
    shifted += 2147483648;
    return (uint32_t)shifted;
}
