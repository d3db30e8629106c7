void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    uint32_t round = 0;
    bool changed = true;
    while (changed) {
        changed = false;
        round++;
        int64_t s = 0, n = 0, p = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (out_in[i]) continue;
            s += nodes[i].value;
            p += nodes[i].priority;
            n += 1;
        }
        for (uint32_t i = 0; i < count; i++) {
            int64_t v = nodes[i].value * n, w = nodes[i].priority * n;
            if ((v < s || (v == s && w < p))) {
                out_in[i] = round;
                changed = true;
            }
        }
    }
}
