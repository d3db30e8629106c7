uint32_t sort_key(int32_t x) {
    int64_t shifted = x;
    shifted -= INT32_MIN;
    return (uint32_t)shifted;
}
