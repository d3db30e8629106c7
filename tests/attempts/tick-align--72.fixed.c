typedef struct {
    tb_bus_sums past[10];
    uint32_t tick;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    uint32_t most = delay.value > delay.count ? delay.value : delay.count;
    if (delay.priority > most)
        most = delay.priority;
    uint32_t now = memory->tick++ + 10u;
    memory->past[now % 10] = arrived;
    return (tb_bus_sums){memory->past[(now - most + delay.value) % 10].value,
                         memory->past[(now - most + delay.count) % 10].count,
                         memory->past[(now - most + delay.priority) % 10].priority};
}
