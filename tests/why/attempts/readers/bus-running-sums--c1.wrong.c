void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_sums left = {0, 0, 0};
    for (uint32_t i = 0; i < count; i++) {
        if (live[i] && tb_bus_drops(nodes[i], *sums)) {
            live[i] = false;
        } else {
            left.value += nodes[i].value;
            left.count++;
            left.priority += nodes[i].priority;
        }
    }
    *sums = left;
}
