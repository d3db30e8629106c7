typedef struct {
    bool isSending;
    uint32_t timer;
} epoch_memory;

static uint32_t Max(uint32_t a, uint32_t b) { return a > b ? a : b; }

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen)
{
    uint32_t cooldown = Max(delay.value, Max(delay.count, delay.priority)) + 1;

    if (starts)
    {
        memory->isSending = on;
        memory->timer = 0;
        return on;
    }

    memory->timer++;
    if (memory->timer >= cooldown)
    {
        memory->timer = 0;
        if (tb_bus_drops(node, seen))
            memory->isSending = false;
    }
    return memory->isSending;
}
