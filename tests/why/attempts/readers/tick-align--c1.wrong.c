typedef struct {
    tb_bus_sums log[8];
    int now;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    uint32_t worst = delay.value;
    if (delay.count > worst)
        worst = delay.count;
    else if (delay.priority > worst)
        worst = delay.priority;
    int t = memory->now;
    memory->log[t] = arrived;
    tb_bus_sums out;
    out.value = memory->log[(t + 8 - (worst - delay.value)) % 8].value;
    out.count = memory->log[(t + 8 - (worst - delay.count)) % 8].count;
    out.priority = memory->log[(t + 8 - (worst - delay.priority)) % 8].priority;
    memory->now = (t + 1) % 8;
    return out;
}
