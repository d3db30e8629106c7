void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    bool live[100] = {true};
    uint32_t remaining = count;
    for (uint32_t r = 1; remaining > 1; r++) {
        tb_bus_sums now = tb_bus_read(nodes, live, count);
        for (uint32_t n = 0; n < count; n++) {
            if (!live[n])
                continue;
            if (tb_bus_drops(nodes[n], now)) {
                out_in[n] = r;
                live[n] = false;
                remaining--;
            }
        }
    }
}
