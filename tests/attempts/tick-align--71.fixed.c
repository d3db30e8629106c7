typedef struct {
    tb_bus_sums past[8]; // past[k] arrived k ticks ago
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    memmove(&memory->past[1], &memory->past[0], 7 * sizeof arrived);
    memory->past[0] = arrived;
    uint32_t most = delay.priority;
    if (delay.value >= delay.count && delay.value >= delay.priority)
        most = delay.value;
    else if (delay.count >= delay.value && delay.count >= delay.priority)
        most = delay.count;
    return (tb_bus_sums){memory->past[most - delay.value].value,
                         memory->past[most - delay.count].count,
                         memory->past[most - delay.priority].priority};
}
