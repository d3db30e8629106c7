typedef struct {
    tb_bus_sums slots[8];
    unsigned now;
} aligner;

tb_bus_sums align(aligner *memory, tb_bus_sums arrived, tb_bus_delay delay) {
    unsigned d = delay.value > delay.count ? delay.value : delay.count;
    d = delay.priority > d ? delay.priority : d;
    unsigned due = memory->now + d;
    memory->slots[(due - delay.value) % 8].value = arrived.value;
    memory->slots[(due - delay.count) % 8].count = arrived.count;
    memory->slots[(due - delay.priority) % 8].priority = arrived.priority;
    return memory->slots[memory->now++ % 8];
}
