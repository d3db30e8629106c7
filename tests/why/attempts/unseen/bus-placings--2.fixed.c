void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    bool live[100];
    memset(live, true, sizeof live);
    for (uint32_t r = 1; r < count; r++) {
        tb_bus_sums s = tb_bus_read(nodes, live, count);
        for (uint32_t j = 0; j < count; j++)
            if (live[j] && tb_bus_drops(nodes[j], s)) {
                out_in[j] = r;
                live[j] = false;
            }
    }
}
