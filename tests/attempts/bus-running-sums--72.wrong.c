void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_sums next = *sums;
    for (uint32_t i = 0; i < count; i++) {
        if (live[i] && tb_bus_drops(nodes[i], *sums)) {
            live[i] = false;
            next.value -= nodes[i].value;
            next.count -= 1;
            next.priority -= nodes[i].priority;
        }
    }
    if (next.count > 1)
        *sums = next;
}
