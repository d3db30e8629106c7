// Many rectangles: the pairs that touch, and labels that must not.
#ifndef ORACLE_TOPICS_PAIRS_PAIRS_H
#define ORACLE_TOPICS_PAIRS_PAIRS_H

#include "oracle/topics/rect/rect.h"

typedef struct {
    interval x, y;
} box;

// The boxes of a question's `rects`, for free().
box *boxes_of(const json_t *question, size_t *count);
bool boxes_touch(box a, box b);
// -1 if they share nothing, and otherwise 0 for a point, 1 for a segment, 2 for an
// area.
int boxes_contact(box a, box b);

json_t *pairs_solve(const json_t *question);
void pairs_explain(const json_t *question, working *steps);
extern const case_class pairs_classes[];

enum { NE, NW, SE, SW, NOWHERE };
extern const char *const place_names[NOWHERE];

box label_box(const json_t *label, size_t place);
// Each label's place, for free().
size_t *labels_places(const json_t *labels);
// The first label before `index` that is in the way of that place, or else `index`.
size_t labels_blocker(const json_t *labels, const size_t *places, size_t index,
                      size_t place);

json_t *labels_solve(const json_t *question);
void labels_explain(const json_t *question, working *steps);
extern const case_class labels_classes[];

// The certificates. Each stops the oracle if its answer is wrong.
void pairs_certify(const json_t *rects, bool touching, const json_t *pairs);
void labels_certify(const json_t *labels, const json_t *places);

typedef void picture_maker(const json_t *question, const json_t *expected,
                           const json_t *actual, text *out);
picture_maker pairs_sketch, pairs_draw, labels_sketch, labels_draw;

#endif
