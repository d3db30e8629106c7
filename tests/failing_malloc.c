#include "tests/failing_malloc.h"

#include <stdbool.h>
#include <stddef.h>

static long successes_left = -1, live;

void fail_allocation_after(long successes) {
    successes_left = successes;
}

long live_allocations(void) {
    return live;
}

static bool may_allocate(void) {
    return successes_left < 0 || successes_left-- > 0;
}

static void *counted(void *block) {
    live += block != NULL;
    return block;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    return may_allocate() ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return may_allocate() ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    if (!block)
        return __wrap_malloc(size);
    return may_allocate() ? __real_realloc(block, size) : NULL;
}

void __wrap_free(void *block) {
    live -= block != NULL;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)
