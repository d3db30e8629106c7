typedef struct {
    bool started, lost;
} node_memory;

bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    bool first = !memory->started;
    memory->started = true;
    if (!on)
        return false;
    if (first)
        return true;
    if (latch && memory->lost)
        return false;
    memory->lost = tb_bus_drops(node, seen);
    return !memory->lost;
}
