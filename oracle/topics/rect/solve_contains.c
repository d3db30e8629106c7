// A point is in a rectangle when each of its coordinates is in that axis's interval.
#include "oracle/topics/rect/rect.h"

static interval_ends ends_included(const json_t *question) {
    bool touching = !json_is_false(json_object_get(question, "touching"));
    bool half_open = json_is_true(json_object_get(question, "half_open"));
    return (interval_ends){touching, touching && !half_open};
}

static bool holds_on(const json_t *question, size_t axis) {
    interval span = rect_interval(json_object_get(question, "rect"), axis);
    exact value = q_item(json_object_get(question, "point"), axis);
    interval_ends included = ends_included(question);
    bool holds = (included.low ? q_at_most : q_less)(span.low, value) &&
                 (included.high ? q_at_most : q_less)(value, span.high);
    rect_certify_holds(span, included, value, holds);
    return holds;
}

static bool contains(const json_t *question) {
    return holds_on(question, 0) && holds_on(question, 1);
}

json_t *rect_solve_contains(const json_t *question) {
    return json_pack("{sb}", "contains", contains(question));
}

void rect_explain_contains(const json_t *question, working *steps) {
    interval_ends included = ends_included(question);
    for (size_t axis = 0; axis < 2; axis++) {
        interval span = rect_interval(json_object_get(question, "rect"), axis);
        working_step(steps, "", "in %c:\t%s %s %s %s %s\tis %s", axis ? 'y' : 'x',
                     q_text(span.low), included.low ? "≤" : "<",
                     q_text(q_item(json_object_get(question, "point"), axis)),
                     included.high ? "≤" : "<", q_text(span.high),
                     holds_on(question, axis) ? "true" : "false");
    }
    working_step(steps, "contains", "both must be true: contains = %s",
                 contains(question) ? "true" : "false");
}
