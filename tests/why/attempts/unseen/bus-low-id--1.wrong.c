bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    int64_t n = count;
    if (value * n < value_sum) return true;
    if (value * n > value_sum) return false;
    // low id stays
    bool stays = id * n < id_sum;
    return !stays;
}
