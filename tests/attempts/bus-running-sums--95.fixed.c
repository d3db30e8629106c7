void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_sums survivors = {0, 0, 0};
    for (uint32_t i = 0; i < count; i++) {
        if (!live[i]) continue;
        if (tb_bus_drops(nodes[i], *sums)) {
            live[i] = false;
        } else {
            survivors.value += nodes[i].value;
            survivors.priority += nodes[i].priority;
            survivors.count++;
        }
    }
    *sums = survivors;
}
