typedef struct {
    int64_t past[8]; // past[0] is the newest
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    for (int i = 1; i < 8; i++)
        line->past[i] = line->past[i - 1];
    line->past[0] = sum;
}

int64_t line_get(const delay_line *line, int delay) {
    return line->past[delay];
}
