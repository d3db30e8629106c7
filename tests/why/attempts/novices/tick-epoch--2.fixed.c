typedef struct {
    int age;
    bool live;
} epoch_memory;

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    int d = (int)delay.value;
    if ((int)delay.count > d) d = (int)delay.count;
    if ((int)delay.priority > d) d = (int)delay.priority;
    if (starts) {
        memory->age = 0;
        memory->live = on;
    } else {
        memory->age += 1;
        if (memory->age % (d + 1) == 0 && tb_bus_drops(node, seen))
            memory->live = false;
    }
    return memory->live;
}
