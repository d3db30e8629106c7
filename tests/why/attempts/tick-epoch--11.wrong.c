typedef struct { bool sending; uint32_t since; } epoch_memory;
bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    uint32_t D = delay.value;
    if (delay.count > D) D = delay.count;
    if (delay.priority > D) D = delay.priority;
    if (starts) {
        memory->sending = on;
        return on;
    }
    memory->since++;
    if (memory->since % (D + 1) == 0 && tb_bus_drops(node, seen))
        memory->sending = false;
    return memory->sending;
}
