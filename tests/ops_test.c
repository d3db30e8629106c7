// What must hold for every op, whatever its topic.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/report.h"
#include "oracle/engine/test_plan.h"
#include "oracle/picture/canvas.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "tests/suite.h"

enum { CASES_IN_CLASS = 32 };

static test_plan opened(int op_index, uint64_t seed, size_t count, int64_t limit) {
    test_plan made = {.op = op_at((size_t)op_index),
                      .seed = seed,
                      .count = count,
                      .limit = limit,
                      .every_class = true};
    text cause = {0};
    ck_assert_msg(plan_open(&made, &cause), "%s", cause.data);
    return made;
}

static _Noreturn void fail_on(const test_plan *plan, const test_case *test,
                              const char *complaint) {
    text question = {0};
    text_add_json(&question, test->question);
    ck_abort_msg("%s, class %s, seed %d: %s: %.1500s", plan->op->form->op,
                 test->class->name, (int)plan->seed, complaint, question.data);
    abort();
}

START_TEST(each_case_is_in_its_class_and_the_library_agrees) {
    static const int64_t limits[] = {NO_LIMIT, NO_LIMIT, NO_LIMIT,
                                     1000000,  1000,     LEAST_LIMIT};
    for (size_t round = 0; round < COUNT_OF(limits); round++) {
        size_t count = op_at((size_t)_i)->cases ? CASES_IN_CLASS / 4 : CASES_IN_CLASS;
        test_plan plan = opened(_i, 100 + round, count, limits[round]);
        for (size_t i = 0; i < plan.total; i++) {
            test_case next = plan_case(&plan, i);
            if (!class_holds(next.class, next.question))
                fail_on(&plan, &next, "not in its class");
            json_t *said =
                call_with_json(adapter_find(plan.op->form->op)->answer, next.question);
            if (!plan_accepts(&plan, &next, said, NULL) ||
                json_object_size(said) != json_object_size(next.expected))
                fail_on(&plan, &next, "the library disagrees");
            json_decref(said);
            test_case_free(&next);
        }
        plan_close(&plan);
    }
}
END_TEST

// A property that every question has would confirm nothing about a generator.
START_TEST(each_class_varies_and_leaves_something_out) {
    test_plan plan = opened(_i, 7, CASES_IN_CLASS, NO_LIMIT);
    json_t **questions = calloc(plan.total, sizeof(json_t *));
    for (size_t i = 0; i < plan.total; i++)
        questions[i] = case_generate(plan.op, plan.classes[i % plan.class_count],
                                     plan.seed, i / plan.class_count, NO_LIMIT);
    for (size_t c = 0; c < plan.class_count; c++) {
        const case_class *class = plan.classes[c];
        size_t distinct = 0;
        for (size_t i = c; i < plan.total; i += plan.class_count) {
            size_t first = c;
            while (!json_equal(questions[first], questions[i]))
                first += plan.class_count;
            distinct += first == i;
        }
        ck_assert_msg(distinct >= CASES_IN_CLASS / 2,
                      "%s/%s has only %zu different cases", plan.op->form->op,
                      class->name, distinct);
        bool leaves_out = strcmp(class->name, "random") == 0;
        for (size_t i = 0; i < plan.total && !leaves_out; i++)
            leaves_out = !class_holds(class, questions[i]);
        ck_assert_msg(leaves_out, "%s/%s holds for every case", plan.op->form->op,
                      class->name);
    }
    for (size_t i = 0; i < plan.total; i++)
        json_decref(questions[i]);
    free(questions);
    plan_close(&plan);
}
END_TEST

static bool fits_a_terminal(const char *coloured) {
    text plain = {0};
    strings rows = {0};
    text_add_colourless(&plain, coloured);
    strings_split(&rows, text_string(&plain), "\n");
    bool fits = rows.count <= CANVAS_ROWS;
    for (size_t i = 0; i < rows.count; i++)
        fits = fits && string_width(rows.items[i]) <= 78;
    strings_free(&rows);
    text_free(&plain);
    return fits;
}

// A learner's answer may be anything, and the report must still be made.
START_TEST(wrong_answers_are_refused_and_reported) {
    test_plan plan = opened(_i, 3, 2, NO_LIMIT);
    for (size_t i = 0; i < plan.total; i++) {
        failure shown = {.test = plan_case(&plan, i)};
        json_t *junk = json_object(), *value = NULL;
        const char *name = NULL;
        json_object_foreach(shown.test.expected, name, value) {
            if (i % 3)
                json_object_set_new(junk, name,
                                    i % 3 == 1 ? json_string("1/0")
                                               : json_pack("[[[s]]i{}]", "<x>", -7));
        }
        shown.outcome.answer = junk;
        if (plan_accepts(&plan, &shown.test, junk, NULL))
            fail_on(&plan, &shown.test, "junk passes");
        text report = {0}, sketch = {0}, svg = {0};
        report_failure(&plan, &shown, NULL, &report);
        report_sketch(plan.op, &shown.test, junk, &sketch);
        report_svg(plan.op, &shown.test, junk, &svg);
        if (!fits_a_terminal(text_string(&sketch)))
            fail_on(&plan, &shown.test, "the sketch is too large");
        if (!strstr(report.data, "expected") || !string_ends(svg.data, "</svg>\n") ||
            strstr(svg.data, "<x>") || strstr(svg.data, "nan") ||
            strstr(svg.data, "\"inf"))
            fail_on(&plan, &shown.test, "the report or the SVG is broken");
        text_free(&report);
        text_free(&sketch);
        text_free(&svg);
        failure_free(&shown);
    }
    plan_close(&plan);
}
END_TEST

// A sketch that is blank, or the same for every case, would show nothing.
START_TEST(sketches_show_their_case) {
    test_plan plan = opened(_i, 5, 4, LEAST_LIMIT);
    strings distinct = {0};
    size_t drawn = 0;
    for (size_t i = 0; i < plan.total && plan.op->sketch; i++) {
        test_case next = plan_case(&plan, i);
        text sketch = {0};
        report_sketch(plan.op, &next, NULL, &sketch);
        if (!fits_a_terminal(text_string(&sketch)))
            fail_on(&plan, &next, "the sketch is too large");
        drawn += sketch.length > 0;
        if (sketch.length && !strings_has(&distinct, sketch.data))
            strings_add(&distinct, sketch.data);
        text_free(&sketch);
        test_case_free(&next);
    }
    ck_assert_msg(!plan.op->sketch || (drawn > 0 && 2 * distinct.count > drawn),
                  "%s: %zu sketches, of which %zu differ", plan.op->form->op, drawn,
                  distinct.count);
    strings_free(&distinct);
    plan_close(&plan);
}
END_TEST

SUITE(ops) {
    int count = 0;
    while (op_at((size_t)count))
        count++;
    tcase_add_loop_test(tests, each_case_is_in_its_class_and_the_library_agrees, 0,
                        count);
    tcase_add_loop_test(tests, each_class_varies_and_leaves_something_out, 0, count);
    tcase_add_loop_test(tests, sketches_show_their_case, 0, count);
    tcase_add_loop_test(tests, wrong_answers_are_refused_and_reported, 0, count);
}
