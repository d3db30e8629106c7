void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_sums before = *sums;
    for (uint32_t i = 0; i < count; i++) {
        if (!live[i])
            break;
        if (tb_bus_drops(nodes[i], before)) {
            live[i] = false;
            sums->value -= nodes[i].value;
            sums->count--;
            sums->priority -= nodes[i].priority;
        }
    }
}
