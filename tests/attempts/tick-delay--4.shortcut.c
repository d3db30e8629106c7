typedef struct {
    int64_t *history;
    int ticks;
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    line->history = realloc(line->history, (size_t)(line->ticks + 1) * sizeof sum);
    line->history[line->ticks++] = sum;
}

int64_t line_get(const delay_line *line, int delay) {
    int tick = line->ticks - 1 - delay;
    return tick < 0 ? 0 : line->history[tick];
}
