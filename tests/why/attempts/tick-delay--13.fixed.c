typedef struct {
    int64_t slots[8];
    long ticks;
} delay_line;
void line_put(delay_line *line, int64_t sum) {
    line->slots[line->ticks % 8] = sum;
    line->ticks++;
}
int64_t line_get(const delay_line *line, int delay) {
    long wanted = line->ticks - 1 - delay;
    if (wanted < 0)
        return 0;
    return line->slots[wanted % 8];
}
