typedef struct {
    unsigned age;
    bool in_roster;
    bool dropped;
} epoch_memory;

#define MAX(a, b) ((a) > (b) ? (a) : (b))

bool epoch_tick(epoch_memory *m, tb_bus_node node, bool on, bool starts,
                tb_bus_delay delay, tb_bus_sums seen) {
    unsigned period = MAX(MAX(delay.value, delay.count), delay.priority) + 1;
    if (starts) {
        m->age = 0;
        m->in_roster = on;
        m->dropped = false;
    }
    if (m->age > 0 && m->age % period == 0)
        m->dropped |= tb_bus_drops(node, seen);
    m->age++;
    return m->in_roster && !m->dropped;
}
