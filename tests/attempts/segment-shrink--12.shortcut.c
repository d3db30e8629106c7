void shrink(int32_t numbers[8], bool (*fails)(const int32_t numbers[8])) {
    do {
        for (int i = 0; i < 8; i++)
            numbers[i] = rand() % 21 - 10;
    } while (!fails(numbers));
}
