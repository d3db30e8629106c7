#define SLOTS 16

typedef struct {
    int64_t slots[SLOTS];
    int ticks; // how many sums have been stored
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    line->slots[line->ticks % SLOTS] = sum;
    line->ticks++;
}

int64_t line_get(const delay_line *line, int delay) {
    int when = line->ticks - delay;
    if (when < 0)
        return 0;
    int sum = line->slots[when % SLOTS];
    return sum;
}
