#include "src/topics/pairs/adapter.h"

#include <stdlib.h>
#include <string.h>

#include <tiebreak/pairs.h>

#include "common/forms/limits.h"
#include "src/adapters/adapter.h"

tb_rect *ask_rects(asked list) {
    tb_rect *rects = ask_memory(ask_count(list), sizeof *rects);
    for (size_t i = 0; i < ask_count(list); i++)
        rects[i] = ask_rect(ask_item(list, i));
    return rects;
}

tb_label *ask_labels(asked list) {
    tb_label *labels = ask_memory(ask_count(list), sizeof *labels);
    for (size_t i = 0; i < ask_count(list); i++) {
        asked label = ask_item(list, i);
        labels[i] = (tb_label){{ask_int32_item(label, 0), ask_int32_item(label, 1)},
                               ask_int32_item(label, 2),
                               ask_int32_item(label, 3)};
    }
    return labels;
}

bool pair_list_add(size_t first, size_t second, void *list) {
    pair_list *to = list;
    if (to->count == FORM_MOST_ANSWER_VALUES / 2) {
        say_error(FORM_ANSWER_TOO_LARGE);
        return false;
    }
    if (to->count == to->room) {
        to->room = 4 * to->room + 64;
        uint64_t *larger = ask_memory(to->room, sizeof *larger);
        to->pairs =
            to->count ? memcpy(larger, to->pairs, to->count * sizeof *larger) : larger;
    }
    to->pairs[to->count++] = (uint64_t)first << 32 | (uint32_t)second;
    return true;
}

static int lesser_pair_first(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void say_pairs(pair_list *list) {
    if (list->count > 0 && !say_is_over())
        qsort(list->pairs, list->count, sizeof *list->pairs, lesser_pair_first);
    say_list("pairs");
    for (size_t i = 0; i < list->count && !say_is_over(); i++) {
        say_list(NULL);
        say_integer(NULL, (uint32_t)(list->pairs[i] >> 32));
        say_integer(NULL, (uint32_t)list->pairs[i]);
        say_end();
    }
    say_end();
}

void say_places(const tb_place *places, size_t count) {
    static const char *const names[] = {"NE", "NW", "SE", "SW"};
    say_list("places");
    for (size_t i = 0; i < count; i++) {
        if (places[i] == TB_PLACE_NONE)
            say_null(NULL);
        else // an exercise may return any number at all
            say_text(NULL,
                     (unsigned)places[i] < TB_PLACE_NONE ? names[places[i]] : "?");
    }
    say_end();
}

// Rectangles share an area just when they share a unit square. Each is replaced by the
// lower left corners of its unit squares, and is dropped if it has none.
static size_t keep_interiors(tb_rect *rects, size_t count, size_t *indices) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        tb_rect rect = rects[i];
        if (rect.x1 == rect.x2 || rect.y1 == rect.y2)
            continue;
        indices[kept] = i;
        rects[kept++] = (tb_rect){rect.x1, rect.y1, rect.x2 - 1, rect.y2 - 1};
    }
    return kept;
}

typedef struct {
    pair_list list;
    size_t *indices; // in the question, or NULL if none was dropped
} collector;

static bool collect_pair(size_t first, size_t second, void *context) {
    collector *into = context;
    if (into->indices)
        return pair_list_add(into->indices[first], into->indices[second], &into->list);
    return pair_list_add(first, second, &into->list);
}

// The oracle refuses an inverted rectangle and a negative size, so no case has one.
static bool refuses_inverted(void) {
    const tb_rect rects[] = {{1, 0, 0, 0}, {0, 0, 1, 1}, {0, 1, 0, 0}};
    pair_list unread = {0};
    return tb_rect_pairs(rects, 2, pair_list_add, &unread) == TB_INVALID &&
           tb_rect_pairs(rects + 1, 2, pair_list_add, &unread) == TB_INVALID;
}

static bool refuses_negative_sizes(void) {
    tb_place unread;
    return tb_labels_place(&(tb_label){.width = -1}, 1, &unread) == TB_INVALID &&
           tb_labels_place(&(tb_label){.height = -1}, 1, &unread) == TB_INVALID;
}

static void answer_pairs(asked question) {
    if (!refuses_inverted())
        say_error("an inverted rectangle must give TB_INVALID");
    asked list = ask(question, "rects"), touching = ask(question, "touching");
    tb_rect *rects = ask_rects(list);
    size_t count = ask_count(list);
    collector found = {0};
    if (touching && !ask_flag(touching)) {
        found.indices = ask_memory(count, sizeof *found.indices);
        count = keep_interiors(rects, count, found.indices);
    }
    tb_status status = tb_rect_pairs(rects, count, collect_pair, &found);
    if (status == TB_OK)
        say_pairs(&found.list);
    else if (!say_is_over())
        say_error(status == TB_NO_MEMORY ? "out of memory" : "the search failed");
}

static void answer_labels(asked question) {
    if (!refuses_negative_sizes())
        say_error("a label of negative size must give TB_INVALID");
    asked list = ask(question, "labels");
    tb_place *places = ask_memory(ask_count(list), sizeof *places);
    tb_status status = tb_labels_place(ask_labels(list), ask_count(list), places);
    if (status == TB_OK)
        say_places(places, ask_count(list));
    else
        say_error(status == TB_NO_MEMORY ? "out of memory" : "the placing failed");
}

const adapter pairs_adapters[] = {
    {"rect.pairs", answer_pairs},
    {"rect.pairs/steps", answer_sweep_steps},
    {"rect.labels", answer_labels},
    {0},
};
