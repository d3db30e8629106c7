uint32_t sort_key(int32_t x) {
    return (uint32_t)((int64_t)x + 2147483649);
}
