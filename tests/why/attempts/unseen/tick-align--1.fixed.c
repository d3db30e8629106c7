typedef struct {
    tb_bus_sums ring[8];
    unsigned tick;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    unsigned longest = delay.value;
    if (delay.count > longest)
        longest = delay.count;
    if (delay.priority > longest)
        longest = delay.priority;

    unsigned now = memory->tick++;
    memory->ring[now % 8] = arrived;

    tb_bus_sums out;
    out.value = memory->ring[(now + 8 - (longest - delay.value)) % 8].value;
    out.count = memory->ring[(now + 8 - (longest - delay.count)) % 8].count;
    out.priority = memory->ring[(now + 8 - (longest - delay.priority)) % 8].priority;
    return out;
}
