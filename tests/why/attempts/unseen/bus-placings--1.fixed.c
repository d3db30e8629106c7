void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    bool alive[100];
    for (int i = 0; i < 100; i++)
        alive[i] = true;

    uint32_t round_no = 0;
    bool changed = true;
    while (changed) {
        round_no++;
        changed = false;
        tb_bus_sums sums = tb_bus_read(nodes, alive, count);
        for (uint32_t i = 0; i < count; i++) {
            if (!alive[i])
                continue;
            bool out = tb_bus_drops(nodes[i], sums);
            if (out) {
                alive[i] = false;
                out_in[i] = round_no;
            }
            changed |= out;
        }
    }
}
