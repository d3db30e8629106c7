typedef struct {
    tb_bus_sums past[8]; // past[k] arrived k ticks ago
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    uint32_t longest = delay.value;
    if (delay.count > longest)
        longest = delay.count;
    else if (delay.priority > longest)
        longest = delay.priority;

    for (int k = 1; k < 8; k++)
        memory->past[k] = memory->past[k - 1];
    memory->past[0] = arrived;

    tb_bus_sums out;
    out.value = memory->past[longest - delay.value].value;
    out.count = memory->past[longest - delay.count].count;
    out.priority = memory->past[longest - delay.priority].priority;
    return out;
}
