typedef struct {
    int ticks_on;
    bool out;
} node_memory;

bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    if (!on) return false;
    if (memory->ticks_on++ == 0) return true;
    if (latch && memory->out) return false;

    bool low_value = node.value * seen.count < seen.value;
    bool low_priority = node.priority * seen.count < seen.priority;
    memory->out = low_value || low_priority;
    return !memory->out;
}
