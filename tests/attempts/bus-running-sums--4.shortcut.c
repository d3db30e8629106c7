void play_round(const tb_bus_node *nodes, bool *live, uint32_t count,
                tb_bus_sums *sums) {
    tb_bus_round(nodes, live, count);
    *sums = tb_bus_read(nodes, live, count);
}
