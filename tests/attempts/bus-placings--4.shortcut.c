void find_placings(const tb_bus_node *nodes, uint32_t count, uint32_t *out_in) {
    bool live[100];
    for (uint32_t i = 0; i < count; i++)
        live[i] = true;
    for (uint32_t round = 1; tb_bus_round(nodes, live, count) > 0; round++)
        for (uint32_t i = 0; i < count; i++)
            if (!live[i] && out_in[i] == 0)
                out_in[i] = round;
}
