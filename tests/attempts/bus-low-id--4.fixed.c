bool should_drop(int32_t value, int32_t id, int64_t value_sum, int32_t count,
                 int64_t id_sum) {
    double lead = value - (double)value_sum / count;
    if (lead != 0)
        return lead < 0;
    return id > (double)id_sum / count;
}
