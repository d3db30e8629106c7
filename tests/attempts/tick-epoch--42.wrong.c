typedef struct {
    uint8_t age;
    uint8_t in_roster;
    uint8_t dropped;
} epoch_memory;

static unsigned max3(unsigned a, unsigned b, unsigned c) {
    if (a >= b && a >= c) return a;
    if (b >= c) return b;
    return c;
}

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    if (starts) {
        *memory = (epoch_memory){0, on, 0};
        return on;
    }
    memory->age++;
    unsigned period = max3(delay.value, delay.count, delay.priority) + 1;
    if (memory->age % period == 0 && tb_bus_drops(node, seen))
        memory->dropped = 1;
    return memory->in_roster && !memory->dropped;
}
