void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    int64_t value = 0, priority = 0;
    int left = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (live[i] && tb_bus_drops(nodes[i], *sums))
            live[i] = false;
        if (live[i]) {
            value += nodes[i].value;
            priority += nodes[i].priority;
            left++;
        }
    }
    sums->value = value;
    sums->count = left;
    sums->priority = priority;
}
