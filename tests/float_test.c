// Floats and engines' conventions, for every op that has them.
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "oracle/float/compare.h"
#include "oracle/float/coordinates.h"
#include "oracle/float/translate.h"
#include "oracle/float/width.h"
#include "tests/suite.h"

static test_plan opened(const op *plain, conventions chosen, int64_t limit) {
    dialect_choose(chosen);
    test_plan plan = {dialect_op(plain), .hooks = &dialect_hooks, .seed = 5, .count = 6,
                      .limit = limit};
    text cause = {0};
    ck_assert_msg(plan_open(&plan, &cause), "%s", cause.data);
    return plan;
}

// The plain op, given the floats as fractions, checks the short cut of enlarging them.
static bool agrees_with_plain_op(const test_plan *plan, const test_case *test) {
    const dialect *own = dialect_of(test->question);
    json_t *question = translate_question(own, test->question);
    json_t *answer = op_solve(own->plain, question);
    rules rules = {.any_spelling = true,
                   .fields = own->conventions.sized && json_object_get(answer, "rect")
                                 ? "contact"
                                 : NULL};
    bool agrees = compare_fields(answer, test->expected, &rules) &&
                  plan_accepts(plan, test, test->expected, NULL);
    json_decref(question);
    json_decref(answer);
    return agrees;
}

static void check_cases(const op *plain, conventions chosen, int64_t limit) {
    test_plan plan = opened(plain, chosen, limit);
    size_t numbers = 0, whole = 0;
    for (size_t i = 0; i < plan.total; i++) {
        test_case test = plan_case(&plan, i);
        text line = {0};
        text_add_json(&line, test.question);
        json_t *again = json_loads(line.data, 0, NULL);
        coordinates all = coordinates_of(plain, again, chosen.sized);
        bool sound = json_equal(again, test.question) &&
                     agrees_with_plain_op(&plan, &test) &&
                     plan_holds(&plan, test.class, test.question);
        for (const coordinate *at = all.items; at < all.items + all.count; at++) {
            sound = sound && float_round(chosen.bits, at->value) == at->value &&
                    (at->role == ROLE_SIZE || fabs(at->value) <= (double)limit);
            whole += at->value == floor(at->value);
        }
        ck_assert_msg(sound, "%s, %d bits: %.1500s", test.class->name, chosen.bits,
                      line.data);
        numbers += all.count;
        coordinates_free(&all);
        json_decref(again);
        text_free(&line);
        test_case_free(&test);
    }
    ck_assert_uint_lt(whole, numbers / 4);
    plan_close(&plan);
}

START_TEST(cases_are_floats_of_their_class_that_read_back) {
    const op *plain = op_at((size_t)_i);
    for (int bits = 32; bits <= 64 && float_traits_of(plain); bits += 32) {
        check_cases(plain, (conventions){.bits = bits}, NO_LIMIT);
        check_cases(plain, (conventions){.bits = bits, .sized = true}, LEAST_LIMIT);
    }
}
END_TEST

// The processor's own division is correctly rounded.
START_TEST(a_fraction_rounds_to_the_nearest_float) {
    rng rng = rng_stream(1, "nearest", 0, NO_LIMIT);
    for (int i = 0; i < 2000; i++) {
        size_t mark = exact_mark();
        int64_t top = rng_between(&rng, -(1 << 24), 1 << 24);
        int64_t bottom = rng_between(&rng, 1, 1 << (i % 24 + 1));
        exact ratio = q_ratio(top, bottom);
        ck_assert(float_nearest(32, ratio) == (double)((float)top / (float)bottom));
        ck_assert(float_nearest(64, ratio) == (double)top / (double)bottom);
        exact_release(mark);
    }
    exact tie = q_add(q_int(1), float_exact(1, -24));
    ck_assert(float_nearest(32, tie) == 1);
    ck_assert(float_nearest(32, q_add(tie, float_exact(1, -200))) == 1 + 0x1p-23);
    ck_assert_str_eq(q_text(float_exact((double)0.1F, 0)), "13421773/134217728");
}
END_TEST

START_TEST(a_step_goes_to_the_next_float) {
    static const float values[] = {0, 1, -1, 0.1F, FLT_TRUE_MIN, -FLT_MIN, 0x1p20F};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        double value = (double)values[i];
        ck_assert(float_step(32, value, 1) == (double)nextafterf(values[i], INFINITY));
        ck_assert(float_step(32, value, -1) ==
                  (double)nextafterf(values[i], -INFINITY));
        ck_assert(float_step(64, value, -1) == nextafter(value, -HUGE_VAL));
    }
    ck_assert(float_step(64, DBL_MAX, 5) == DBL_MAX);
}
END_TEST

#define MEETS(x) "{\"op\":\"rect.meets\",\"a\":[0,0,1.5,1],\"b\":[" x ",0,2,1]}"
#define TEE "{\"op\":\"segment.intersect\",\"a\":[[1,1],[3,3]],\"b\":[[2,2],[1,3]]}"
#define IN_LINE                                                                        \
    "{\"op\":\"segment.intersect\",\"a\":[[1,1],[3,3]],\"b\":[[1,1.0000001],[3,3."     \
    "0000002]]}"
#define NEAR_EDGE                                                                      \
    "{\"op\":\"polygon.locate\",\"polygon\":[[1,1],[3,1],[3,3]],\"point\":[2.0000002," \
    "2]}"
#define PAIRS                                                                          \
    "{\"op\":\"rect.pairs\",\"rects\":[[1,1,2,2],[2,1,3,2],[2.5,1,4,2],[9,9,10,10]]}"

// A question, an answer, and the least margin that accounts for it; -1 for none.
static const struct {
    const char *question, *answer;
    int64_t margin;
} margins[] = {
    {MEETS("1.5"), "{\"meets\":true}", 0},
    {MEETS("1.5"), "{\"meets\":false}", 1},
    {MEETS("1.5"), "{\"meets\":\"maybe\"}", -1},
    {MEETS("1.5000012"), "{\"meets\":true}", 5}, // ten floats apart, and both may move
    {MEETS("1.6"), "{\"meets\":true}", -1},
    {TEE, "{\"contact\":\"none\",\"points\":[]}", 1},
    {TEE, "{\"contact\":\"point\",\"points\":[[2.00000001,2]]}", 0},
    {TEE, "{\"contact\":\"point\",\"points\":[[2.5,2.5]]}", -1},
    {TEE, "{\"contact\":\"segment\",\"points\":[[1,1],[2,2]]}", -1},
    {IN_LINE, "{\"contact\":\"segment\",\"points\":[[1,1],[3,3]]}", 1},
    {"{\"op\":\"segment.intersect\",\"a\":[[95.83221435546875,293.04296875],[934."
     "8213500976562,-545.9461669921875]],"
     "\"b\":[[-323.662353515625,712.5375366210938],[95.83222198486328,293.04296875]]}",
     "{\"contact\":\"point\",\"points\":[[95.83222,293.04297]]}", 1},
    {NEAR_EDGE, "{\"where\":\"boundary\",\"winding\":1}", 1},
    {NEAR_EDGE, "{\"where\":\"outside\",\"winding\":0}", 1},
    {NEAR_EDGE, "{\"where\":\"inside\",\"winding\":2}", -1},
    {PAIRS, "{\"pairs\":[[1,2]]}", 1},
    {PAIRS, "{\"pairs\":[[0,1]]}", -1},
    {PAIRS, "{\"pairs\":[[0,1],[1,2],[2,3]]}", -1},
    {PAIRS, "{\"pairs\":[[1,2],[0,1]]}", -1},
    {PAIRS, "{\"pairs\":[[1,2],[1,2]]}", -1},
};

START_TEST(a_margin_accepts_what_it_accounts_for_and_no_more) {
    json_t *question = json_loads(margins[_i].question, 0, NULL);
    json_t *answer = json_loads(margins[_i].answer, 0, NULL);
    text cause = {0};
    const op *plain = op_of(form_of(question, &cause));
    for (int64_t margin = 0; margin <= 6; margin++) {
        test_plan plan =
            opened(plain, (conventions){32, margin, false, false}, NO_LIMIT);
        plan.rules.any_spelling = true;
        test_case test = plan_pose(&plan, NULL, json_incref(question), &cause);
        ck_assert_msg(plan_accepts(&plan, &test, answer, NULL) ==
                          (margins[_i].margin >= 0 && margin >= margins[_i].margin),
                      "with a margin of %d", (int)margin);
        test_case_free(&test);
        plan_close(&plan);
    }
    json_decref(question);
    json_decref(answer);
}
END_TEST

SUITE(floats) {
    int ops = 0;
    while (op_at((size_t)ops))
        ops++;
    tcase_add_loop_test(tests, cases_are_floats_of_their_class_that_read_back, 0, ops);
    tcase_add_test(tests, a_fraction_rounds_to_the_nearest_float);
    tcase_add_test(tests, a_step_goes_to_the_next_float);
    tcase_add_loop_test(tests, a_margin_accepts_what_it_accounts_for_and_no_more, 0,
                        (int)COUNT_OF(margins));
}
