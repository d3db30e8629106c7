bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    int64_t mine = (int64_t)value * count;
    if (mine < value_sum)
        return true;
    if (mine > value_sum)
        return false;
    return (int64_t)id * count > id_sum;
}
