bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    double mean = (double)value_sum / count;
    double mean_id = (double)id_sum / count;
    if (value < mean) return true;
    if (value == mean && id > mean_id) return true;
    return false;
}
