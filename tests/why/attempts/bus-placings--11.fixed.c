void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    int64_t S = 0, N = 0, P = 0;
    for (uint32_t round = 1;; round++) {
        S = N = P = 0;
        for (uint32_t i = 0; i < count; i++)
            if (out_in[i] == 0) {
                S += nodes[i].value;
                P += nodes[i].priority;
                N++;
            }
        int dropped = 0;
        for (uint32_t i = 0; i < count; i++) {
            if (out_in[i] != 0) continue;
            int64_t a = nodes[i].value * N;
            if (a < S || (a == S && nodes[i].priority * N < P)) {
                out_in[i] = round;
                dropped++;
            }
        }
        if (dropped == 0) return;
    }
}
