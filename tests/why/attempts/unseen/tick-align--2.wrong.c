typedef struct {
    int64_t held;
} Buffer;

typedef struct {
    Buffer s, n, p;
} aligner;

static int64_t HoldBack(Buffer *buffer, int64_t incoming, uint32_t wait)
{
    if (wait == 0)
        return incoming;
    int64_t outgoing = buffer->held;
    buffer->held = incoming;
    return outgoing;
}

static uint32_t Max(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay)
{
    uint32_t slowest = Max(delay.value, Max(delay.count, delay.priority));
    arrived.value = HoldBack(&memory->s, arrived.value, slowest - delay.value);
    arrived.count = HoldBack(&memory->n, arrived.count, slowest - delay.count);
    arrived.priority = HoldBack(&memory->p, arrived.priority, slowest - delay.priority);
    return arrived;
}
