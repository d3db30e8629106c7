// The double loop: no sorting, no strips.
#include <stdlib.h>

#include "oracle/topics/pairs/pairs.h"

enum { MOST_EXPLAINED = 8 };

box *boxes_of(const json_t *question, size_t *count) {
    const json_t *rects = json_object_get(question, "rects");
    *count = json_array_size(rects);
    box *boxes = must_alloc(*count, sizeof *boxes);
    for (size_t i = 0; i < *count; i++)
        boxes[i] = (box){rect_interval(json_array_get(rects, i), 0),
                         rect_interval(json_array_get(rects, i), 1)};
    return boxes;
}

static bool gap_between(interval a, interval b) {
    return q_less(a.high, b.low) || q_less(b.high, a.low);
}

bool boxes_touch(box a, box b) {
    return !gap_between(a.x, b.x) && !gap_between(a.y, b.y);
}

int boxes_contact(box a, box b) {
    if (!boxes_touch(a, b))
        return -1;
    interval x = interval_shared(a.x, b.x), y = interval_shared(a.y, b.y);
    return q_less(x.low, x.high) + q_less(y.low, y.high);
}

static bool touching_counts(const json_t *question) {
    return !json_is_false(json_object_get(question, "touching"));
}

// Counts first, so that a refusal does not wait for millions of JSON values.
static bool too_many_pairs(const box *boxes, size_t count, bool touching) {
    const size_t most = FORM_MOST_ANSWER_VALUES / 2;
    size_t pairs = 0;
    for (size_t j = 0; count * count / 2 > most && j < count && pairs <= most; j++)
        for (size_t i = 0; i < j; i++)
            pairs += touching ? boxes_touch(boxes[i], boxes[j])
                              : boxes_contact(boxes[i], boxes[j]) == 2;
    return pairs > most;
}

static json_t *list_pairs(const box *boxes, size_t count, bool touching) {
    json_t *pairs = json_array();
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            if (boxes_contact(boxes[i], boxes[j]) >= (touching ? 0 : 2))
                json_array_append_new(pairs,
                                      json_pack("[II]", (json_int_t)i, (json_int_t)j));
    return pairs;
}

json_t *pairs_solve(const json_t *question) {
    size_t count = 0;
    box *boxes = boxes_of(question, &count);
    bool touching = touching_counts(question);
    json_t *answer =
        too_many_pairs(boxes, count, touching)
            ? json_pack("{ss}", "error", FORM_ANSWER_TOO_LARGE)
            : json_pack("{so}", "pairs", list_pairs(boxes, count, touching));
    const json_t *pairs = json_object_get(answer, "pairs");
    if (pairs)
        pairs_certify(json_object_get(question, "rects"), touching, pairs);
    free(boxes);
    return answer;
}

static const char *how_they_lie(box a, box b) {
    static const char *const contacts[] = {"share one point", "share a segment",
                                           "share an area"};
    int contact = boxes_contact(a, b);
    if (contact >= 0)
        return contacts[contact];
    if (!gap_between(a.x, b.x))
        return "meet in x, but have a gap in y";
    return gap_between(a.y, b.y) ? "have a gap in x and in y"
                                 : "meet in y, but have a gap in x";
}

// Few rectangles get a line for every pair, and more only for the first that touch.
void pairs_explain(const json_t *question, working *steps) {
    size_t count = 0, shown = 0;
    box *boxes = boxes_of(question, &count);
    int least = touching_counts(question) ? 0 : 2;
    for (size_t i = 0; i < count && shown < MOST_EXPLAINED; i++)
        for (size_t j = i + 1; j < count && shown < MOST_EXPLAINED; j++) {
            bool pair = boxes_contact(boxes[i], boxes[j]) >= least;
            if (!pair && count > 4)
                continue;
            working_step(steps, "", "%zu and %zu\t%s:\t%s", i, j,
                         how_they_lie(boxes[i], boxes[j]), pair ? "a pair" : "no pair");
            shown++;
        }
    if (shown == MOST_EXPLAINED)
        working_step(steps, "", "and so on, for every two of the %zu rectangles",
                     count);
    working_step(steps, "pairs", "%s",
                 count < 2 ? "a pair takes two rectangles, so there is none"
                           : "each pair is listed once, as [i,j] with i < j, in order");
    free(boxes);
}
