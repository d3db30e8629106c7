typedef struct {
    bool sending;
    uint32_t wait;
} epoch_memory;

static uint32_t bigger(uint32_t a, uint32_t b) { return a > b ? a : b; }

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    uint32_t d = bigger(delay.value, bigger(delay.count, delay.priority));
    if (starts) {
        memory->sending = on;
        memory->wait = d;
    } else if (memory->wait > 0) {
        memory->wait--;
    } else {
        if (tb_bus_drops(node, seen))
            memory->sending = false;
        memory->wait = d; // until the next decision
    }
    return memory->sending;
}
