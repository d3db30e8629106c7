void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    int64_t lost_value = 0, lost_priority = 0, lost = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!tb_bus_drops(nodes[i], *sums))
            continue;
        live[i] = false;
        lost_value += nodes[i].value;
        lost_priority += nodes[i].priority;
        lost++;
    }
    sums->value -= lost_value;
    sums->priority -= lost_priority;
    sums->count -= lost;
}
