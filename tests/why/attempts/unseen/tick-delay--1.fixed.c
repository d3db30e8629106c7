typedef struct {
    int64_t recent[8]; // recent[0] is the newest
} delay_line;

void line_put(delay_line *line, int64_t sum) {
    for (int i = 7; i > 0; i--) {
        line->recent[i] = line->recent[i - 1];
    }
    line->recent[0] = sum;
}

int64_t line_get(const delay_line *line, int delay) {
    return line->recent[delay];
}
