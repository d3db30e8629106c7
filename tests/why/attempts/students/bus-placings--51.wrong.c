void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    bool live[100];
    for (uint32_t i = 0; i < count; i++)
        live[i] = true;
    uint32_t round = 1;
    int dropped;
    do {
        dropped = 0;
        tb_bus_sums sums = tb_bus_read(nodes, live, count);
        for (uint32_t i = 0; i < count; i++) {
            if (live[i] && tb_bus_drops(nodes[i], sums)) {
                live[i] = false;
                out_in[i] = round++;
                dropped++;
            }
        }
    } while (dropped > 0);
}
