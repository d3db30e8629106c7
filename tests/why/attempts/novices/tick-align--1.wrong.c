typedef struct {
    tb_bus_sums history[8];
    unsigned tick;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    unsigned now = memory->tick++;
    memory->history[now % 8] = arrived;

    unsigned longest = delay.value;
    if (delay.count > longest)
        longest = delay.count;
    else if (delay.priority > longest)
        longest = delay.priority;

    tb_bus_sums result;
    result.value = memory->history[(now + 8 - (longest - delay.value)) % 8].value;
    result.count = memory->history[(now + 8 - (longest - delay.count)) % 8].count;
    result.priority = memory->history[(now + 8 - (longest - delay.priority)) % 8].priority;
    return result;
}
