typedef struct {
    double recent[16];
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    for (int i = 15; i > 0; i--)
        line->recent[i] = line->recent[i - 1];
    line->recent[0] = sum;
}

int64_t line_get(const delay_line *line, int delay) {
    return line->recent[delay];
}
