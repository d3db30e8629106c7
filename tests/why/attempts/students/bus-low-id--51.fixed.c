bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    int64_t my_value = (int64_t)value * count;
    int64_t my_id = (int64_t)id * count;
    if (my_value < value_sum)
        return true;
    if (my_value == value_sum && my_id > id_sum)
        return true;
    return false;
}
