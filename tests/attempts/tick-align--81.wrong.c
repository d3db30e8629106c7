typedef struct {
    tb_bus_sums past[8]; // past[k] arrived k ticks ago
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    memmove(&memory->past[1], &memory->past[0], 7 * sizeof arrived);
    memory->past[0] = arrived;
    uint32_t most = delay.value > delay.count ? delay.value : delay.count;
    if (delay.priority > most)
        most = delay.priority;
    uint32_t least = delay.value < delay.count ? delay.value : delay.count;
    if (delay.priority < least)
        least = delay.priority;
    if (least == most)
        return arrived;
    most += least;
    return (tb_bus_sums){memory->past[most - delay.value].value,
                         memory->past[most - delay.count].count,
                         memory->past[most - delay.priority].priority};
}
