#include "oracle/engine/pattern.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/explain.h"
#include "oracle/engine/json.h"
#include "oracle/engine/numbers.h"

// Below these, a pattern may be luck.
enum { LEAST_FAILURES = 4, LEAST_PASSES = 25, LARGE = 200 };

typedef struct {
    const test_case *test;
    const json_t *answer; // NULL after a fault
    bool passed;
} sample;

typedef struct {
    const test_plan *plan;
    sample *items; // the shown failure is first
    size_t count, failures;
} samples;

static samples gather(const grading *grading, const failure *shown) {
    samples all = {grading->plan, .failures = 1};
    *APPEND(all.items, all.count) =
        (sample){&shown->test, shown->outcome.answer, false};
    for (size_t i = 0; i < grading->first_batch->count; i++) {
        const outcome *seen = &grading->outcomes[i];
        const test_case *test = &grading->first_batch->tests[i];
        if (!seen->answer && !seen->fault)
            continue;
        bool passed = outcome_passes(all.plan, test, seen);
        *APPEND(all.items, all.count) = (sample){test, seen->answer, passed};
        all.failures += !passed;
    }
    return all;
}

static bool always_the_same(const samples *all, text *out) {
    const json_t *first = all->items[0].answer;
    for (size_t i = 0; i < all->count; i++)
        if (!json_equal(first, all->items[i].answer) || json_object_get(first, "error"))
            return false;
    text_add(out, "Your answer is the same on every case.");
    return true;
}

// The path of a wrong answer's first difference, for free(), with the two values there.
static char *difference(const samples *all, const sample *one,
                        const json_t *values[2]) {
    text place = {0};
    if (one->answer)
        compare_within(one->test->expected, one->answer, &all->plan->rules, "", &place);
    values[0] = place.length ? value_at(one->test->expected, place.data) : NULL;
    values[1] = place.length ? value_at(one->answer, place.data) : NULL;
    return text_take(&place);
}

static bool is_opposite(const json_t *right, const json_t *given) {
    if (json_is_boolean(right))
        return json_is_boolean(given) && !json_equal(right, given);
    return q_read(right) && q_read(given) &&
           q_equal(q_read(right), q_neg(q_read(given)));
}

static bool always_the_opposite(const samples *all, text *out) {
    for (size_t i = 0; i < all->count; i++) {
        const json_t *given = all->items[i].answer;
        const char *name = json_object_iter_key(json_object_iter((json_t *)given));
        if (json_object_size(given) != 1 ||
            !is_opposite(json_object_get(all->items[i].test->expected, name),
                         json_object_get(given, name)))
            return false;
    }
    text_add(out,
             "On every case, your answer is exactly the opposite of the right one.");
    return true;
}

static bool off_by_one(const samples *all, text *out) {
    bool holds = !all->plan->op->unordered, high = false, low = false;
    char *first = NULL;
    for (size_t i = 0; i < all->count && holds; i++) {
        if (all->items[i].passed)
            continue;
        const json_t *values[2];
        char *path = difference(all, &all->items[i], values);
        exact right = q_read(values[0]), given = q_read(values[1]);
        holds = right && given && q_equal(q_abs(q_sub(given, right)), q_int(1)) &&
                (!first || strcmp(first, path) == 0);
        high |= holds && q_less(right, given);
        low |= holds && q_less(given, right);
        free(first);
        first = path;
    }
    char *name = holds && high != low ? path_for_reader(first) : NULL;
    if (name)
        text_printf(out, "Whenever you are wrong, %s is too %s by exactly one.", name,
                    high ? "high" : "low");
    free(name);
    free(first);
    return holds && high != low;
}

// What a question's numbers are like. One with no points, or with many, counts as tied.
typedef struct {
    exact largest;
    bool has_negative, has_tie;
} traits;

static traits traits_of(const form *form, const json_t *question) {
    enum { MOST_COMPARED = 40 };
    numbers all = numbers_of(form, question);
    bool has_axes = false;
    for (size_t i = 0; i < all.count; i++)
        has_axes |= all.items[i].axis == AXIS_Y;
    traits found = {q_int(0), false, !has_axes || all.count > MOST_COMPARED};
    for (const number *at = all.items; at != all.items + all.count; at++) {
        found.largest = q_max(found.largest, q_abs(at->value));
        found.has_negative |= q_sign(at->value) < 0;
        for (const number *other = all.items; other < at && !found.has_tie; other++)
            found.has_tie =
                at->axis && at->axis == other->axis && q_equal(at->value, other->value);
    }
    free(all.items);
    return found;
}

// Whether so many passes, and no failure among them, are more than luck.
static bool is_telling(const samples *all, size_t passes) {
    return passes >= LEAST_PASSES && passes * all->failures >= 3 * all->count;
}

static bool right_for_a_kind(const samples *all, text *out) {
    traits *each = must_alloc(all->count, sizeof *each), failing = {NULL, true, true};
    for (size_t i = 0; i < all->count; i++) {
        each[i] = traits_of(all->plan->op->form, all->items[i].test->question);
        if (all->items[i].passed)
            continue;
        failing.largest =
            q_min(failing.largest ? failing.largest : each[i].largest, each[i].largest);
        failing.has_negative &= each[i].has_negative;
        failing.has_tie &= each[i].has_tie;
    }
    size_t smaller = 0, positive = 0, untied = 0, before = out->length;
    for (size_t i = 0; i < all->count; i++) {
        smaller += q_less(each[i].largest, failing.largest);
        positive += !each[i].has_negative;
        untied += !each[i].has_tie;
    }
    if (smaller >= LEAST_PASSES && q_less(q_int(LARGE), failing.largest))
        text_printf(out,
                    "You are right on every case tried whose numbers are all "
                    "smaller than %s, whatever their signs.",
                    q_text(failing.largest));
    else if (failing.has_negative && is_telling(all, positive))
        text_add(out, "You are right on every case tried that has no negative number.");
    else if (failing.has_tie && is_telling(all, untied))
        text_add(out,
                 "You are right on every case tried, unless two x's or two y's are "
                 "equal: look at ties and at touching.");
    free(each);
    return out->length > before;
}

// The question with its first two fields exchanged, if they are of one shape.
static json_t *with_fields_exchanged(const form *form, const json_t *question) {
    const field *fields = form->question.fields;
    if (fields[0].shape != fields[1].shape || fields[1].optional)
        return NULL;
    json_t *other = json_deep_copy(question);
    for (size_t i = 0; i < 2; i++)
        json_object_set(other, fields[i].name, json_at(question, fields[1 - i].name));
    return other;
}

static json_t *with_axes_exchanged(const form *form, const json_t *question) {
    // A lone number, such as a size, may have an axis without being a point's y.
    for (const field *at = form->question.fields; at->name; at++)
        if (at->shape->axis == AXIS_Y)
            return NULL;
    numbers all = numbers_of(form, question);
    bool any = false;
    for (number *x = all.items; all.count && x + 1 < all.items + all.count; x++) {
        if (x[0].axis != AXIS_X || x[1].axis != AXIS_Y)
            continue;
        exact value = x[0].value;
        x[0].value = x[1].value;
        x[1].value = value;
        any = true;
    }
    json_t *other = any ? numbers_put(form, question, &all) : NULL;
    free(all.items);
    return other;
}

static test_case pose(const samples *all, json_t *question) {
    text cause = {0};
    test_case posed =
        question ? plan_pose(all->plan, NULL, question, &cause) : (test_case){0};
    text_free(&cause);
    return posed;
}

static bool arguments_exchanged(const samples *all, text *out) {
    const form *form = all->plan->op->form;
    bool holds = true;
    for (const sample *at = all->items; holds && at < all->items + all->count; at++) {
        test_case other = pose(all, with_fields_exchanged(form, at->test->question));
        holds = other.question && at->answer &&
                plan_accepts(all->plan, &other, at->answer, NULL);
        test_case_free(&other);
    }
    if (holds)
        text_printf(out, "Every answer would be right with %s and %s exchanged.",
                    form->question.fields[0].name, form->question.fields[1].name);
    return holds;
}

static bool passes(const samples *all, subject *subject, json_t *question) {
    test_case other = pose(all, question);
    outcome seen = other.question ? subject_ask_one(subject, other.question, RUN_NORMAL)
                                  : (outcome){0};
    bool passed = outcome_passes(all->plan, &other, &seen);
    outcome_free(&seen);
    test_case_free(&other);
    return passed;
}

static void add_asymmetry(const samples *all, subject *subject, text *out) {
    const form *form = all->plan->op->form;
    const json_t *shown = all->items[0].test->question;
    const char *gap = out->length ? " " : "";
    if (passes(all, subject, with_axes_exchanged(form, shown)))
        text_printf(out,
                    "%sThis case passes with x and y exchanged. If your method treats "
                    "the two axes alike, compare its lines for each.",
                    gap);
    else if (passes(all, subject, with_fields_exchanged(form, shown)))
        text_printf(out, "%sThis case passes with %s and %s exchanged.", gap,
                    form->question.fields[0].name, form->question.fields[1].name);
}

void pattern_find(const grading *grading, const failure *shown, subject *subject,
                  text *out) {
    size_t mark = exact_mark();
    samples all = gather(grading, shown);
    bool enough = all.failures >= LEAST_FAILURES && all.count >= LEAST_PASSES;
    bool explained =
        enough && (always_the_same(&all, out) || always_the_opposite(&all, out) ||
                   arguments_exchanged(&all, out));
    if (!explained && enough && off_by_one(&all, out))
        text_add(out, " ");
    if (!explained && all.failures > 1 && !right_for_a_kind(&all, out) && out->length)
        text_cut(out, out->length - 1);
    if (!explained && shown->outcome.answer && !shown->only_in_sequence)
        add_asymmetry(&all, subject, out);
    free(all.items);
    exact_release(mark);
}
