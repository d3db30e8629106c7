bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    int64_t v = (int64_t)value * count;
    int64_t i = (int64_t)id * count;
    if (v != value_sum)
        return v < value_sum;
    return i > id_sum;
}
