typedef struct {
    tb_bus_sums slots[1000];
    unsigned now;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    unsigned d = delay.value > delay.count ? delay.value : delay.count;
    d = delay.priority > d ? delay.priority : d;
    unsigned due = memory->now + d;
    memory->slots[(due - delay.value)].value = arrived.value;
    memory->slots[(due - delay.count)].count = arrived.count;
    memory->slots[(due - delay.priority)].priority = arrived.priority;
    return memory->slots[memory->now++];
}
