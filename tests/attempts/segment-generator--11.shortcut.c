static int32_t small(void) {
    return rand() % 5 - 2;
}

void generate(int index, tb_segment *a, tb_segment *b) {
    (void)index;
    tb_point *ends[] = {&a->from, &a->to, &b->from, &b->to};
    for (int i = 0; i < 4; i++) {
        ends[i]->x = small();
        ends[i]->y = small();
    }
}
