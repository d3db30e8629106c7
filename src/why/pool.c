#include "src/why/pool.h"

#include <stdlib.h>

static void **blocks;
static size_t block_count;

void *pool_keep(void *block) {
    return *APPEND(blocks, block_count) = block;
}

const char *pooled(const char *format, ...) {
    text made = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&made, format, arguments);
    va_end(arguments);
    return pool_keep(text_take(&made));
}

void pool_release(void) {
    for (size_t i = 0; i < block_count; i++)
        free(blocks[i]);
    free(blocks);
    blocks = NULL;
    block_count = 0;
}
