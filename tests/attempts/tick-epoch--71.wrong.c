typedef struct {
    bool live;
    uint32_t waited; // ticks since the bus last had a chance to change
} epoch_memory;

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    uint32_t longest = delay.priority;
    if (delay.value > delay.count && delay.value > delay.priority)
        longest = delay.value;
    else if (delay.count > delay.value && delay.count > delay.priority)
        longest = delay.count;
    if (starts) {
        *memory = (epoch_memory){.live = on};
    } else if (++memory->waited > longest) {
        memory->waited = 0;
        memory->live = memory->live && !tb_bus_drops(node, seen);
    }
    return memory->live;
}
