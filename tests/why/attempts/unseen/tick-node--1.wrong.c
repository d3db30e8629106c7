typedef struct {
    int ticks;
    bool lost;
} node_memory;

bool node_tick(node_memory *memory, tb_bus_node node, bool on, bool latch,
               tb_bus_sums seen) {
    memory->ticks++;
    if (on == false) {
        return false;
    }
    if (memory->ticks == 1) {
        return true;
    }
    if (latch && memory->lost) {
        return false;
    }
    if (tb_bus_drops(node, seen)) {
        memory->lost = true;
        return false;
    }
    return true;
}
