typedef struct {
    int64_t s[8], n[8], p[8];
} aligner;

static void push(int64_t *queue, int64_t item) {
    for (int i = 7; i > 0; i--)
        queue[i] = queue[i - 1];
    queue[0] = item;
}

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    push(memory->s, arrived.value);
    push(memory->n, arrived.count);
    push(memory->p, arrived.priority);
    uint32_t most = delay.value > delay.count ? delay.value : delay.count;
    most = most > delay.priority ? most : delay.priority;
    int64_t s = delay.value == most ? arrived.value : memory->s[most - delay.value];
    int64_t n = delay.count == most ? arrived.count : memory->n[most - delay.count];
    int64_t p = delay.priority == most ? arrived.priority : memory->p[most - delay.priority];
    return (tb_bus_sums){s, n, p};
}
