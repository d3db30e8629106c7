#include "src/runner/heap.h"

#include <jansson.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "common/memory.h"
#include "src/runner/protocol.h"

#define MOST_BYTES ((size_t)MOST_MEGABYTES << 20)

static struct {
    bool counting, traced;
    long live;
    size_t bytes_since_check, bytes_at_check;
    size_t (*bytes_in_use)(void);
    struct {
        const volatile void *block;
        trace origin;
    } recent[64];
} heap;

static _Alignas(16) char json_arena[16 << 20];
static size_t json_used;

// What overflows the arena is still ours, and must not count as the code's leak.
static void *json_take(size_t size) {
    size = (size + 15) / 16 * 16;
    if (size > sizeof json_arena - json_used) {
        heap.live -= heap.counting && heap.bytes_in_use;
        return malloc(size);
    }
    json_used += size;
    return json_arena + json_used - size;
}

static void json_give_back(void *block) {
    if (block && (uintptr_t)block - (uintptr_t)json_arena >= sizeof json_arena) {
        heap.live += heap.counting && heap.bytes_in_use;
        free(block);
    }
}

void heap_drop_json(void) {
    json_used = 0;
}

static size_t slot_of(const volatile void *block) {
    size_t slot = 0;
    while (slot + 1 < COUNT_OF(heap.recent) && heap.recent[slot].block != block)
        slot++;
    return slot;
}

static void on_allocation(const volatile void *block, size_t size) {
    if (!heap.counting)
        return;
    heap.live++;
    size_t slot = heap.traced ? slot_of(NULL) : 0;
    if (heap.traced && !heap.recent[slot].block) {
        heap.recent[slot].block = block;
        heap.recent[slot].origin = trace_here();
    }
    heap.bytes_since_check += size;
    if (heap.bytes_since_check < MOST_BYTES / 16)
        return;
    heap.bytes_since_check = 0;
    heap.bytes_at_check = heap.bytes_in_use();
    heap.counting = heap.bytes_at_check <= MOST_BYTES;
    if (!heap.counting)
        fault_report("runaway allocation", "", "", NULL);
}

static void on_free(const volatile void *block) {
    if (!heap.counting)
        return;
    heap.live--;
    if (heap.traced && heap.recent[slot_of(block)].block == block)
        heap.recent[slot_of(block)].block = NULL;
}

void heap_watch(void) {
    typedef int installer(void (*)(const volatile void *, size_t),
                          void (*)(const volatile void *));
    installer *install =
        (installer *)sanitizer_function("__sanitizer_install_malloc_and_free_hooks");
    heap.bytes_in_use =
        (size_t(*)(void))sanitizer_function("__sanitizer_get_current_allocated_bytes");
    if (install && heap.bytes_in_use)
        install(on_allocation, on_free);
    else // without sanitizers, at least let a runaway's malloc fail
        setrlimit(RLIMIT_AS, &(struct rlimit){2 * MOST_BYTES, 2 * MOST_BYTES});
    json_set_alloc_funcs(json_take, json_give_back);
}

void heap_begin_call(bool traced) {
    for (size_t i = 0; traced && i < COUNT_OF(heap.recent); i++)
        heap.recent[i].block = NULL;
    heap.traced = traced;
    heap.live = 0;
    heap.bytes_at_check = 0;
    heap.counting = true;
}

bool heap_count(bool counting) {
    bool before = heap.counting;
    heap.counting = counting;
    return before;
}

long heap_end_call(void) {
    heap.counting = false;
    return heap.live;
}

// More than any exercise needs, in blocks or in bytes.
bool heap_is_running_away(void) {
    return heap.live > 20000 ||
           (heap.live > 8 && heap.bytes_at_check > MOST_BYTES / 32);
}

const trace *heap_leak_trace(void) {
    size_t slot = 0;
    while (slot + 1 < COUNT_OF(heap.recent) && !heap.recent[slot].block)
        slot++;
    return &heap.recent[slot].origin;
}
