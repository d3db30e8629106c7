typedef struct { int64_t slots[8]; int next; } delay_line;
void line_put(delay_line *line, int64_t sum) {
    line->slots[line->next] = sum;
    line->next = (line->next + 1) % 8;
}
int64_t line_get(const delay_line *line, int delay) {
    int slot = (line->next - 1 - delay + 8) % 8;
    return line->slots[slot];
}
