typedef struct { bool started, dropped; } node_memory;
bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    if (!on)
        return false;
    if (!memory->started) {
        memory->started = true;
        return true;
    }
    if (latch && memory->dropped)
        return false;
    if (tb_bus_drops(node, seen)) {
        memory->dropped = true;
        return false;
    }
    return true;
}
