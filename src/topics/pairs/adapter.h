#ifndef TOPICS_PAIRS_ADAPTER_H
#define TOPICS_PAIRS_ADAPTER_H

#include <tiebreak/labels.h>

#include "src/topics/rect/adapter.h"

// The ask_count(list) items of a list, in ask_memory().
tb_rect *ask_rects(asked list);
tb_label *ask_labels(asked list);

// Pairs wait here until they can be said in order. `pair_list list = {0};` is empty.
typedef struct {
    uint64_t *pairs; // the first index in the top half
    size_t count, room;
} pair_list;

// A tb_pair_found. It refuses the question, and stops, at one pair too many to print.
bool pair_list_add(size_t first, size_t second, void *list);
void say_pairs(pair_list *list);
void say_places(const tb_place *places, size_t count);

// The indices of a few rectangles in order of x1, in ask_memory().
size_t *order_by_left(const tb_rect *rects, size_t count);
void answer_sweep_steps(asked question);

#endif
