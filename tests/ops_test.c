// What must hold for every op, whatever its topic.
#include <stdlib.h>
#include <string.h>

#include "adapters/adapter.h"
#include "base/colour.h"
#include "oracle/engine/exam.h"
#include "oracle/engine/report.h"
#include "oracle/picture/canvas.h"
#include "questions/call.h"
#include "tests/suite.h"

enum { CASES_IN_CLASS = 32 };

static exam opened(int op_index, uint64_t seed, size_t count, int64_t limit) {
    exam made = {
        .op = op_at((size_t)op_index), .seed = seed, .count = count, .limit = limit};
    text cause = {0};
    ck_assert_msg(exam_open(&made, &cause), "%s", cause.data);
    return made;
}

static _Noreturn void fail_on(const exam *exam, const trial *trial,
                              const char *complaint) {
    text question = {0};
    text_add_json(&question, trial->question);
    ck_abort_msg("%s, class %s, seed %d: %s: %.1500s", exam->op->form->op,
                 trial->class->name, (int)exam->seed, complaint, question.data);
    abort();
}

START_TEST(each_case_is_in_its_class_and_the_library_agrees) {
    static const int64_t limits[] = {NO_LIMIT, NO_LIMIT, NO_LIMIT,
                                     1000000,  1000,     LEAST_LIMIT};
    for (size_t round = 0; round < COUNT_OF(limits); round++) {
        size_t count = op_at((size_t)_i)->cases ? CASES_IN_CLASS / 4 : CASES_IN_CLASS;
        exam exam = opened(_i, 100 + round, count, limits[round]);
        for (size_t i = 0; i < exam.total; i++) {
            trial next = exam_trial(&exam, i);
            if (!class_holds(next.class, next.question))
                fail_on(&exam, &next, "not in its class");
            json_t *said =
                call_with_json(adapter_find(exam.op->form->op)->answer, next.question);
            if (!exam_accepts(&exam, &next, said, NULL) ||
                json_object_size(said) != json_object_size(next.expected))
                fail_on(&exam, &next, "the library disagrees");
            json_decref(said);
            trial_free(&next);
        }
        exam_close(&exam);
    }
}
END_TEST

// A property that every question has would confirm nothing about a generator.
START_TEST(each_class_varies_and_leaves_something_out) {
    exam exam = opened(_i, 7, CASES_IN_CLASS, NO_LIMIT);
    json_t **questions = calloc(exam.total, sizeof(json_t *));
    for (size_t i = 0; i < exam.total; i++)
        questions[i] = case_generate(exam.op, exam.classes[i % exam.class_count],
                                     exam.seed, i / exam.class_count, NO_LIMIT);
    for (size_t c = 0; c < exam.class_count; c++) {
        const case_class *class = exam.classes[c];
        size_t distinct = 0;
        for (size_t i = c; i < exam.total; i += exam.class_count) {
            size_t first = c;
            while (!json_equal(questions[first], questions[i]))
                first += exam.class_count;
            distinct += first == i;
        }
        ck_assert_msg(distinct >= CASES_IN_CLASS / 2,
                      "%s/%s has only %zu different cases", exam.op->form->op,
                      class->name, distinct);
        bool leaves_out = strcmp(class->name, "random") == 0;
        for (size_t i = 0; i < exam.total && !leaves_out; i++)
            leaves_out = !class_holds(class, questions[i]);
        ck_assert_msg(leaves_out, "%s/%s holds for every case", exam.op->form->op,
                      class->name);
    }
    for (size_t i = 0; i < exam.total; i++)
        json_decref(questions[i]);
    free(questions);
    exam_close(&exam);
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
    exam exam = opened(_i, 3, 2, NO_LIMIT);
    for (size_t i = 0; i < exam.total; i++) {
        failure shown = {.trial = exam_trial(&exam, i)};
        json_t *junk = json_object(), *value = NULL;
        const char *name = NULL;
        json_object_foreach(shown.trial.expected, name, value) {
            if (i % 3)
                json_object_set_new(junk, name,
                                    i % 3 == 1 ? json_string("1/0")
                                               : json_pack("[[[s]]i{}]", "<x>", -7));
        }
        shown.outcome.answer = junk;
        if (exam_accepts(&exam, &shown.trial, junk, NULL))
            fail_on(&exam, &shown.trial, "junk passes");
        text report = {0}, sketch = {0}, svg = {0};
        report_failure(&exam, &shown, NULL, &report);
        report_sketch(exam.op, &shown.trial, junk, &sketch);
        report_svg(exam.op, &shown.trial, junk, &svg);
        if (!fits_a_terminal(text_string(&sketch)))
            fail_on(&exam, &shown.trial, "the sketch is too large");
        if (!strstr(report.data, "expected") || !string_ends(svg.data, "</svg>\n") ||
            strstr(svg.data, "<x>") || strstr(svg.data, "nan") ||
            strstr(svg.data, "\"inf"))
            fail_on(&exam, &shown.trial, "the report or the SVG is broken");
        text_free(&report);
        text_free(&sketch);
        text_free(&svg);
        failure_free(&shown);
    }
    exam_close(&exam);
}
END_TEST

SUITE(ops) {
    int count = 0;
    while (op_at((size_t)count))
        count++;
    tcase_add_loop_test(tests, each_case_is_in_its_class_and_the_library_agrees, 0,
                        count);
    tcase_add_loop_test(tests, each_class_varies_and_leaves_something_out, 0, count);
    tcase_add_loop_test(tests, wrong_answers_are_refused_and_reported, 0, count);
}
