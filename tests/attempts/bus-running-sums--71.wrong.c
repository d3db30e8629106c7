void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_sums next = {0};
    for (uint32_t i = 0; i < count; i++) {
        live[i] = !tb_bus_drops(nodes[i], *sums);
        if (live[i]) {
            next.value += nodes[i].value;
            next.count += 1;
            next.priority += nodes[i].priority;
        }
    }
    *sums = next;
}
