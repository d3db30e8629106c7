typedef struct {
    bool sending;
    uint32_t waited;
} epoch_memory;

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    uint32_t d = delay.value;
    if (delay.count > d) d = delay.count;
    if (delay.priority > d) d = delay.priority;

    if (starts) {
        memory->sending = on;
        memory->waited = 0;
        return on;
    }
    memory->waited += 1;
    if (memory->waited == d + 1) {
        memory->waited = 0;
        if (tb_bus_drops(node, seen))
            memory->sending = false;
    }
    return memory->sending;
}
