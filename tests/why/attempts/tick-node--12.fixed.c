typedef struct { int age; bool out; } node_memory;
bool node_tick(node_memory *m, tb_bus_node node, bool on, bool latch, tb_bus_sums seen) {
    if (!on)
        return false;
    m->age++;
    if (m->age == 1)
        return true;
    bool drop = tb_bus_drops(node, seen);
    if (drop && latch)
        m->out = true;
    return !drop && !m->out;
}
