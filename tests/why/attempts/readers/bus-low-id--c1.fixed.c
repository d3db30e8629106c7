bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    int64_t mine = (int64_t)value * count;
    if (mine != value_sum)
        return mine < value_sum;
    int64_t my_id = (int64_t)id * count;
    return my_id > id_sum;
}
