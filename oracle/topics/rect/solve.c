// The library takes a greatest and a least end. The oracle goes by the definition: the
// shared part of two intervals runs between those of their ends that lie in both.
#include "oracle/topics/rect/rect.h"

static const char *const contacts[] = {"none", "point", "segment", "area"};

interval rect_interval(const json_t *rect, size_t axis) {
    return (interval){q_item(rect, axis), q_item(rect, axis + 2)};
}

bool interval_holds(interval span, exact value) {
    return span.low && q_at_most(span.low, value) && q_at_most(value, span.high);
}

interval interval_shared(interval a, interval b) {
    exact ends[] = {a.low, a.high, b.low, b.high};
    interval shared = {0};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!interval_holds(a, ends[i]) || !interval_holds(b, ends[i]))
            continue;
        shared.low = shared.low ? q_min(shared.low, ends[i]) : ends[i];
        shared.high = shared.high ? q_max(shared.high, ends[i]) : ends[i];
    }
    return shared;
}

static interval side(const json_t *question, const char *name, size_t axis) {
    return rect_interval(json_object_get(question, name), axis);
}

interval rect_shared(const json_t *question, size_t axis) {
    return interval_shared(side(question, "a", axis), side(question, "b", axis));
}

static int dimension_of(interval x, interval y) {
    return x.low && y.low ? q_less(x.low, x.high) + q_less(y.low, y.high) : -1;
}

int rect_shared_dimension(const json_t *question) {
    return dimension_of(rect_shared(question, 0), rect_shared(question, 1));
}

static bool touching_counts(const json_t *question) {
    return !json_is_false(json_object_get(question, "touching"));
}

static interval certified_shared(const json_t *question, size_t axis) {
    interval a = side(question, "a", axis), b = side(question, "b", axis);
    interval shared = interval_shared(a, b);
    rect_certify_shared(a, b, shared);
    return shared;
}

static int counted_dimension(const json_t *question) {
    int dimension =
        dimension_of(certified_shared(question, 0), certified_shared(question, 1));
    return touching_counts(question) || dimension == 2 ? dimension : -1;
}

// A question in floats has coordinates that no JSON integer holds.
static json_t *coordinate_json(exact value) {
    bool fits = q_is_whole(value) && q_at_most(q_abs(value), q_int(INT64_MAX));
    return fits ? json_integer(q_to_int(value)) : q_json(value);
}

json_t *rect_solve_meets(const json_t *question) {
    return json_pack("{sb}", "meets", counted_dimension(question) >= 0);
}

json_t *rect_solve_overlap(const json_t *question) {
    int dimension = counted_dimension(question);
    if (dimension < 0)
        return json_pack("{sssn}", "contact", "none", "rect");
    interval x = rect_shared(question, 0), y = rect_shared(question, 1);
    return json_pack("{sss[oooo]}", "contact", contacts[dimension + 1], "rect",
                     coordinate_json(x.low), coordinate_json(y.low),
                     coordinate_json(x.high), coordinate_json(y.high));
}

static void explain_axes(const json_t *question, working *steps) {
    for (size_t axis = 0; axis < 2; axis++) {
        interval a = side(question, "a", axis), b = side(question, "b", axis);
        interval shared = interval_shared(a, b);
        text both = {0};
        if (!shared.low)
            text_add(&both, "nothing");
        else if (q_equal(shared.low, shared.high))
            text_printf(&both, "only %s", q_text(shared.low));
        else
            text_printf(&both, "%s…%s", q_text(shared.low), q_text(shared.high));
        working_step(steps, "",
                     "in %c:\ta covers %s…%s,\tb covers %s…%s,\tboth cover %s",
                     axis ? 'y' : 'x', q_text(a.low), q_text(a.high), q_text(b.low),
                     q_text(b.high), both.data);
        text_free(&both);
    }
}

static const char *reason(const json_t *question) {
    int dimension = rect_shared_dimension(question);
    if (dimension < 0)
        return "an axis has nothing in common";
    if (!touching_counts(question) && dimension < 2)
        return "they share no area, and here touching does not count";
    static const char *const reasons[] = {"they share one value on each axis",
                                          "they share a length on one axis only",
                                          "they share a length on both axes"};
    return reasons[dimension];
}

void rect_explain_meets(const json_t *question, working *steps) {
    explain_axes(question, steps);
    working_step(steps, "meets", "%s: meets = %s", reason(question),
                 counted_dimension(question) >= 0 ? "true" : "false");
}

void rect_explain_overlap(const json_t *question, working *steps) {
    explain_axes(question, steps);
    json_t *answer = rect_solve_overlap(question);
    text shared = {0};
    text_add_json(&shared, json_object_get(answer, "rect"));
    working_step(steps, "contact", "%s: contact = %s", reason(question),
                 contacts[counted_dimension(question) + 1]);
    working_step(steps, "rect", "the shared part: rect = %s", shared.data);
    text_free(&shared);
    json_decref(answer);
}
