// Shrinking and patterns, with subjects whose faults are known exactly.
#include <string.h>

#include "oracle/engine/json.h"
#include "oracle/engine/pattern.h"
#include "oracle/engine/shrink.h"
#include "tests/suite.h"

// Changes the oracle's answer in place, or gives the kind of a fault.
typedef const char *bug(const json_t *question, json_t *answer);

typedef struct {
    subject subject;
    const op *op;
    bug *spoil;
} fake;

static outcome ask(subject *base, const json_t *question, size_t index, run_mode mode) {
    const fake *self = (fake *)base;
    (void)index;
    (void)mode;
    json_t *answer = op_solve(self->op, question);
    const char *fault = self->spoil(question, answer);
    if (fault)
        json_decref(answer);
    return fault ? (outcome){.fault = must_copy(fault)} : (outcome){.answer = answer};
}

static test_plan plan_for(const char *name, uint64_t seed, const char *only) {
    text cause = {0};
    test_plan plan = {op_find(name, &cause), seed, .limit = NO_LIMIT, .only = only};
    ck_assert(plan_open(&plan, &cause));
    return plan;
}

// The question that is shown, with its pattern and fault as two more fields.
static json_t *examine(const char *name, uint64_t seed, const char *only, bug *spoil) {
    test_plan plan = plan_for(name, seed, only);
    fake code = {{.ask = ask}, plan.op, spoil};
    batch first = batch_make(&plan, 0);
    grading graded = grade(&plan, &first, &code.subject, NULL);
    ck_assert_uint_gt(graded.failed, 0);
    failure shown = shrink_to_show(&graded, &code.subject);
    text pattern = {0};
    pattern_find(&graded, &shown, &code.subject, &pattern);
    json_t *found = json_deep_copy(shown.test.question);
    json_set_text(found, "pattern", pattern.data);
    json_set_text(found, "fault", shown.outcome.fault);
    text_free(&pattern);
    failure_free(&shown);
    grading_free(&graded);
    batch_free(&first);
    plan_close(&plan);
    return found;
}

static const char *raise_tile_if(bool wrong, json_t *answer) {
    json_object_set_new(answer, "tile",
                        json_integer(json_integer_at(answer, "tile") + wrong));
    return NULL;
}

static const char *wrong_from_1000(const json_t *question, json_t *answer) {
    return raise_tile_if(json_integer_at(question, "pixel") >= 1000, answer);
}

static const char *wrong_below_0(const json_t *question, json_t *answer) {
    return raise_tile_if(json_integer_at(question, "pixel") < 0, answer);
}

static const char *always_wrong(const json_t *question, json_t *answer) {
    return raise_tile_if(question != NULL, answer);
}

// A smaller case crashes in another way, which would be another story.
static const char *two_faults(const json_t *question, json_t *answer) {
    (void)answer;
    long long pixel = json_integer_at(question, "pixel");
    return pixel == 0 ? "other" : pixel >= 1 ? "first" : NULL;
}

START_TEST(shrinking_finds_the_least_failing_case) {
    json_t *found = examine("tile.locate", (uint64_t)_i, "random", wrong_from_1000);
    ck_assert_int_eq(json_integer_at(found, "pixel"), 1000);
    ck_assert_int_eq(json_integer_at(found, "size"), 1);
    json_decref(found);
}
END_TEST

START_TEST(shrinking_keeps_the_class_and_the_kind_of_fault) {
    json_t *found = examine("tile.locate", (uint64_t)_i, "negative", always_wrong);
    ck_assert_int_eq(json_integer_at(found, "pixel"), -1);
    ck_assert_int_eq(json_integer_at(found, "size"), 2);
    json_decref(found);
    found = examine("tile.locate", (uint64_t)_i, "positive-edge", two_faults);
    ck_assert(json_text_is(found, "fault", "first"));
    ck_assert_int_eq(json_integer_at(found, "pixel"), 1);
    json_decref(found);
}
END_TEST

static const char *set_meets(json_t *answer, bool meets) {
    json_object_set_new(answer, "meets", json_boolean(meets));
    return NULL;
}

static const char *always_true(const json_t *question, json_t *answer) {
    return set_meets(answer, question != NULL);
}

static const char *opposite(const json_t *question, json_t *answer) {
    (void)question;
    return set_meets(answer, !json_is_true(json_at(answer, "meets")));
}

static const char *misses_one_edge(const json_t *question, json_t *answer) {
    bool touches = json_integer_at(question, "a.2") == json_integer_at(question, "b.0");
    return set_meets(answer, json_is_true(json_at(answer, "meets")) && !touches);
}

static const char *wrong_at_random(const json_t *question, json_t *answer) {
    return raise_tile_if(json_integer_at(question, "pixel") % 3 == 0, answer);
}

START_TEST(a_pattern_is_told_only_when_it_holds) {
    static const struct {
        const char *op;
        bug *spoil;
        const char *said, *unsaid;
    } bugs[] = {
        {"tile.locate", wrong_from_1000, "smaller than 1000", "negative"},
        {"tile.locate", wrong_below_0, "no negative number", "smaller"},
        {"tile.locate", wrong_at_random, "too high by exactly one", "You are right"},
        {"rect.meets", always_true, "the same on every case", "opposite"},
        {"rect.meets", opposite, "exactly the opposite", "same"},
        {"rect.meets", misses_one_edge, "ties and at touching", "negative"},
        {"rect.meets", misses_one_edge, "x and y exchanged", "smaller"},
    };
    for (size_t i = 0; i < COUNT_OF(bugs); i++) {
        json_t *found = examine(bugs[i].op, 1, NULL, bugs[i].spoil);
        const char *pattern = json_text_at(found, "pattern");
        ck_assert_msg(pattern && strstr(pattern, bugs[i].said) &&
                          !strstr(pattern, bugs[i].unsaid),
                      "expected \"%s\", and got: %s", bugs[i].said, pattern);
        json_decref(found);
    }
}
END_TEST

START_TEST(a_batch_of_large_cases_is_short) {
    test_plan plan = plan_for("hex.map", 1, NULL);
    plan.count = 1000;
    plan.total = plan.count * plan.class_count;
    batch first = batch_make(&plan, 0);
    ck_assert_uint_lt(first.count, 1000);
    batch_free(&first);
    plan_close(&plan);
}
END_TEST

SUITE(engine) {
    tcase_add_loop_test(tests, shrinking_finds_the_least_failing_case, 1, 6);
    tcase_add_loop_test(tests, shrinking_keeps_the_class_and_the_kind_of_fault, 1, 6);
    tcase_add_test(tests, a_pattern_is_told_only_when_it_holds);
    tcase_add_test(tests, a_batch_of_large_cases_is_short);
}
