// The oracle's rectangles: each is the product of two closed intervals.
#ifndef ORACLE_TOPICS_RECT_RECT_H
#define ORACLE_TOPICS_RECT_RECT_H

#include "oracle/core/op.h"

typedef struct {
    exact low, high; // both NULL for the empty interval
} interval;

// Axis 0 is x and axis 1 is y.
interval rect_interval(const json_t *rect, size_t axis);
bool interval_holds(interval span, exact value);
interval interval_shared(interval a, interval b);

// What the rectangles `a` and `b` of a question share on one axis.
interval rect_shared(const json_t *question, size_t axis);
// -1 if they share nothing, and otherwise 0 for a point, 1 for a segment, 2 for an
// area.
int rect_shared_dimension(const json_t *question);

json_t *rect_solve_overlap(const json_t *question);
json_t *rect_solve_meets(const json_t *question);
void rect_explain_overlap(const json_t *question, working *steps);
void rect_explain_meets(const json_t *question, working *steps);
void rect_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out);
void rect_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out);

// Which ends of an interval belong to it.
typedef struct {
    bool low, high;
} interval_ends;

json_t *rect_solve_contains(const json_t *question);
void rect_explain_contains(const json_t *question, working *steps);

void rect_certify_shared(interval a, interval b, interval shared);
void rect_certify_holds(interval span, interval_ends included, exact value, bool holds);

extern const case_class rect_classes[], rect_contains_classes[];

#endif
