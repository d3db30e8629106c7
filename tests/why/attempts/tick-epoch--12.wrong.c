typedef struct { bool alive; int wait; } epoch_memory;
static int larger(int a, int b) { return a > b ? a : b; }
bool epoch_tick(epoch_memory *m, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    int period = larger(delay.value, larger(delay.count, delay.priority)) + 1;
    if (starts) {
        m->alive = on;
        m->wait = period;
    } else if (--m->wait == 0) {
        m->wait = period;
        m->alive = !tb_bus_drops(node, seen);
    }
    return m->alive;
}
