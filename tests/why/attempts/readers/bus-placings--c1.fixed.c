void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    uint32_t round = 0;
    int gone;
    do {
        round++;
        gone = 0;
        tb_bus_sums s = {0};
        for (uint32_t i = 0; i < count; i++)
            if (out_in[i] == 0) {
                s.value += nodes[i].value;
                s.priority += nodes[i].priority;
                s.count++;
            }
        for (uint32_t i = 0; i < count; i++)
            if (out_in[i] == 0 && tb_bus_drops(nodes[i], s)) {
                out_in[i] = round;
                gone++;
            }
    } while (gone > 0);
}
