// Counts of work, from the library's own counters, which are the same on any machine.
#include <stdlib.h>
#include <string.h>

#include "sort.h"
#include "src/topics/pairs/exhibits.h"
#include "src/topics/pairs/scenes.h"
#include "strip.h"

enum { TABLE_SIZE = 40000, MOST_KEYS = 8 };

void pairs_list_sweep(const char *argument, text *out) {
    (void)argument;
    text_add(out, "| Rectangle | In x | Tests | Stops at |\n|---|---|---|---|\n");
    for (size_t i = 0; i < SWEPT_COUNT; i++) {
        tb_rect a = pairs_swept[i];
        text_printf(out, "| %zu | %d…%d | ", i, a.x1, a.x2);
        size_t j = i + 1;
        for (; j < SWEPT_COUNT && pairs_swept[j].x1 <= a.x2; j++)
            text_printf(out, "%s%zu, a %s", j > i + 1 ? "; " : "", j,
                        tb_rect_meets(a, pairs_swept[j]) ? "**hit**" : "miss");
        text_add(out, j == i + 1 ? "nothing" : "");
        if (j < SWEPT_COUNT)
            text_printf(out, " | %zu, which starts at %d |\n", j, pairs_swept[j].x1);
        else
            text_add(out, " | the end |\n");
    }
}

static bool count_pair(size_t first, size_t second, void *count) {
    (void)first;
    (void)second;
    ++*(uint64_t *)count;
    return true;
}

static tb_search search_scene(scene kind, size_t count, uint64_t patience,
                              uint64_t *pairs) {
    tb_rect *rects = must_alloc(count, sizeof *rects);
    scene_fill(kind, rects, count);
    *pairs = 0;
    tb_search search = {.found = count_pair, .context = pairs, .patience = patience};
    if (tb_pairs_search(rects, count, &search) != TB_OK)
        die("the search of \"%s\" failed", scene_name(kind));
    free(rects);
    return search;
}

// A plain sweep tests the pairs that overlap in x. Running it would take too long, so
// this counts the left edges that each right edge has passed, from one sorted list.
static uint64_t plain_sweep_tests(scene kind, size_t count) {
    tb_rect *rects = must_alloc(count, sizeof *rects);
    tb_keyed *edges = must_alloc(4 * count, sizeof *edges);
    scene_fill(kind, rects, count);
    for (size_t i = 0; i < count; i++) {
        edges[i] = (tb_keyed){(uint32_t)((int64_t)rects[i].x1 - INT32_MIN), true};
        edges[count + i] =
            (tb_keyed){(uint32_t)((int64_t)rects[i].x2 - INT32_MIN), false};
    }
    tb_sort_keyed(edges, edges + 2 * count, 2 * count);
    uint64_t open = 0, tests = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        bool is_left = edges[i].index;
        tests += is_left ? open : 0;
        open = is_left ? open + 1 : open - 1;
    }
    free(rects);
    free(edges);
    return tests;
}

static void add_share(text *out, uint64_t total, uint64_t count) {
    unsigned long long each = (total + count / 2) / count;
    if (each < 1000)
        text_printf(out, " %llu |", each);
    else
        text_printf(out, " %llu,%03llu |", each / 1000, each % 1000);
}

void pairs_list_misses(const char *argument, text *out) {
    bool strips = strcmp(argument, "strips") == 0;
    text_printf(out, "| Scene | %s |\n|---|--:|--:|\n",
                strips ? "One sweep | A sweep in each strip"
                       : "Double loop | One sweep");
    for (scene kind = 0; kind < SCENE_COUNT; kind++) {
        uint64_t pairs = 0, all = (uint64_t)TABLE_SIZE * (TABLE_SIZE - 1) / 2;
        // With that much patience, no sweep ever gives up.
        uint64_t patience = strips ? TABLE_SIZE : TB_PATIENCE;
        uint64_t misses = search_scene(kind, TABLE_SIZE, patience, &pairs).misses;
        text_printf(out, "| %s |", scene_name(kind));
        if (!strips)
            add_share(out, all - pairs, TABLE_SIZE);
        add_share(out, plain_sweep_tests(kind, TABLE_SIZE) - pairs, TABLE_SIZE);
        if (strips)
            add_share(out, misses, TABLE_SIZE);
        text_add(out, "\n");
    }
}

void pairs_list_growth(const char *argument, text *out) {
    (void)argument;
    text_add(out, "| Scene | n = 4,000 | n = 40,000 | n = 400,000 |\n"
                  "|---|--:|--:|--:|\n");
    for (scene kind = 0; kind < SCENE_COUNT; kind++) {
        text_printf(out, "| %s |", scene_name(kind));
        for (size_t count = 4000; count <= 400000; count *= 10) {
            uint64_t pairs = 0;
            tb_search search = search_scene(kind, count, TB_PATIENCE, &pairs);
            add_share(out, search.misses + search.copies, count);
        }
        text_add(out, "\n");
    }
}

// The argument is keys of two bytes, in hexadecimal. Each row sorts the one above it.
void pairs_list_radix(const char *argument, text *out) {
    tb_keyed items[2 * MOST_KEYS];
    size_t count = 0;
    for (char *end = NULL; *argument && count < MOST_KEYS; argument = end)
        items[count++].index = (uint32_t)strtoul(argument, &end, 16);
    static const char *const rows[] = {"at first", "by the low byte",
                                       "by the high byte"};
    text_add(out, "```text\n");
    for (size_t pass = 0; pass < COUNT_OF(rows); pass++) {
        for (size_t i = 0; i < count; i++)
            items[i].key = pass ? items[i].index >> (8 * (pass - 1)) & 0xFF : 0;
        tb_sort_keyed(items, items + count, count);
        text_printf(out, "%-17s", rows[pass]);
        for (size_t i = 0; i < count; i++)
            text_printf(out, "   %02X %02X", items[i].index >> 8,
                        items[i].index & 0xFF);
        text_add(out, "\n");
    }
    text_add(out, "```\n");
}
