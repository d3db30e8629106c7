#include "src/tangle/pieces.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    piece key;
    const block *block;
    size_t order;
} entry;

static int by_name(const void *left, const void *right) {
    const piece *a = left, *b = right;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static int by_name_then_order(const void *left, const void *right) {
    const entry *a = left, *b = right;
    int order = by_name(&a->key, &b->key);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

pieces pieces_gather(const document *chapters, size_t count) {
    entry *entries = NULL;
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < chapters[i].block_count; j++) {
            const block *at = &chapters[i].blocks[j];
            entry next = {{.kind = at->kind, .name = at->name}, at, total};
            if (at->kind == BLOCK_FILE || at->kind == BLOCK_NAME)
                *APPEND(entries, total) = next;
        }
    }
    if (total)
        qsort(entries, total, sizeof *entries, by_name_then_order);

    pieces all = {0};
    for (size_t i = 0; i < total; i++) {
        if (!all.count || by_name(&entries[i].key, &all.items[all.count - 1]) != 0)
            *APPEND(all.items, all.count) = entries[i].key;
        piece *last = &all.items[all.count - 1];
        *APPEND(last->blocks, last->count) = entries[i].block;
    }
    free(entries);
    return all;
}

piece *pieces_find(const pieces *all, block_kind kind, const char *name) {
    piece key = {.kind = kind, .name = name};
    return all->count ? bsearch(&key, all->items, all->count, sizeof key, by_name)
                      : NULL;
}

void pieces_free(pieces *all) {
    for (size_t i = 0; i < all->count; i++)
        free(all->items[i].blocks);
    free(all->items);
}
