typedef struct {
    int64_t slots[8];
    uint64_t ticks;
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    printf("tick %" PRIu64 ": put %" PRId64 "\n", line->ticks, sum);
    line->slots[line->ticks++ % 8] = sum;
}

int64_t line_get(const delay_line *line, int delay) {
    return line->slots[(line->ticks - 1 - (uint64_t)delay) % 8];
}
