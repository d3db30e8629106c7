typedef struct {
    bool live;
    uint8_t age;
} epoch_memory;

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    uint32_t d = delay.value > delay.count ? delay.value : delay.count;
    d = delay.priority > d ? delay.priority : d;
    if (starts)
        *memory = (epoch_memory){on, 0};
    else if (++memory->age % (d + 1) == 0 && tb_bus_drops(node, seen))
        memory->live = false;
    return memory->live;
}
