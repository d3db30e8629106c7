void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    int64_t lost_value = 0, lost_count = 0, lost_priority = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!live[i])
            continue;
        if (tb_bus_drops(nodes[i], *sums)) {
            live[i] = false;
            lost_value += nodes[i].value;
            lost_count++;
            lost_priority += nodes[i].priority;
        }
    }
    // take them all off at the end
    sums->value -= lost_value;
    sums->count -= lost_count;
    sums->priority -= lost_priority;
}
