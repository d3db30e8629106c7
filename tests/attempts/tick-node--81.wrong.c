typedef struct {
    bool started, out;
} node_memory;

bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    if (!on)
        return false;
    if (!memory->started) {
        memory->started = true;
        return true;
    }
    memory->out =
        (latch && memory->out) ||
        (node.value * seen.count < seen.value ||
         (seen.count ? node.value == seen.value / seen.count : seen.value == 0) &&
             node.priority * seen.count < seen.priority);
    return !memory->out;
}
