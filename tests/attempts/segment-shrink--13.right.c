// Scales the whole case down by the boldest divisor that works, and then each number.
void shrink(int32_t numbers[8], bool (*fails)(const int32_t numbers[8])) {
    for (int round = 0; round < 90; round++) {
        for (int divisor = 1000; divisor >= 2; divisor--) {
            int32_t next[8];
            for (int i = 0; i < 8; i++)
                next[i] = round % 9 == 0 || round % 9 == i + 1 ? numbers[i] / divisor : numbers[i];
            if (fails(next)) {
                memcpy(numbers, next, sizeof next);
                break;
            }
        }
    }
}
