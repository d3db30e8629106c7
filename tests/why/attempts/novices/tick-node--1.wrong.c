typedef struct {
    bool started;
    bool lost;
} node_memory;

bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    if (on == false) {
        return false;
    }
    bool drops = tb_bus_drops(node, seen);
    if (drops && latch) {
        memory->lost = true;
    }
    if (memory->started == false) {
        memory->started = true;
        return true;
    }
    if (memory->lost) {
        return false;
    }
    return !drops;
}
