typedef struct {
    bool sending;
    int wait;
} epoch_memory;

static int max3(int a, int b, int c) {
    int m = a > b ? a : b;
    return m > c ? m : c;
}

bool epoch_tick(epoch_memory *memory, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    int D = max3(delay.value, delay.count, delay.priority);
    if (starts) {
        memory->sending = on;
        memory->wait = D + 1;
        return on;
    }
    memory->wait--;
    if (memory->wait <= 0) {
        if (tb_bus_drops(node, seen))
            memory->sending = false;
        memory->wait = D + 1;
    }
    return memory->sending;
}
