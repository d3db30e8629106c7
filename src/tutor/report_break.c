// What came of the questions that a break exercise gave.
#include <stdlib.h>

#include "common/colour.h"
#include "oracle/engine/report.h"
#include "src/tutor/plans.h"
#include "src/tutor/report.h"

static void add_refusal(const json_t *shown, text *out) {
    if (json_at(shown, "question")) {
        long long number = json_integer_at(shown, "number");
        text_printf(out, number ? "  Your case number %lld:\n" : "  Your case:\n",
                    number);
        report_question(json_at(shown, "question"), NULL, 6, out);
        text_add(out, "\n");
    }
    char *prose =
        must_format("That does not count: %s.", json_text_at(shown, "refusal"));
    text_add_wrapped(out, prose, 2);
    text_add(out, "\n");
    free(prose);
}

static void add_duel(const course *course, const json_t *target, text *out) {
    const exercise *owner = NULL;
    book_mistake(&course->book, json_text_at(target, "mistake"), &owner);
    test_plan plan = exercise_plan(course, owner);
    failure duel = failure_from_json(&plan, json_at(target, "case"));
    text picture = {0};
    text_add(out, "  Your case:\n");
    report_question(duel.test.question, plan.with, 6, out);
    // Without the wrong method's answer, which a sketch would call "yours".
    report_sketch(plan.op, &duel.test, NULL, &picture);
    text_add(out, picture.length ? "\n" : "");
    text_add_indented(out, text_string(&picture), 6);
    text_add(out, "\n");
    bool caught = json_is_true(json_at(target, "caught"));
    // Where the op only supplies the input, its working and its answer are beside the
    // point.
    bool indirect = block_attribute(owner->harness, "report") != NULL;
    if (!caught)
        report_call(target, "The wrong method", out);
    if (!caught && !indirect)
        report_steps(&plan, &(failure){duel.test, .outcome.answer = duel.test.expected},
                     out);
    if (!indirect || !json_at(duel.outcome.answer, "error"))
        report_answer("  the oracle         ", &plan, duel.test.expected, out);
    if (duel.outcome.answer)
        report_answer("  the wrong method   ", &plan, duel.outcome.answer, out);
    else
        text_printf(out, "  the wrong method   no answer (%s)\n", duel.outcome.fault);
    text_add(out, "\n");
    if (json_at(target, "case.why")) {
        text_add_wrapped(out, json_text_at(target, "case.why"), 2);
        text_add(out, "\n");
    }
    text_free(&picture);
    failure_free(&duel);
    plan_close(&plan);
}

void report_break(const course *course, const json_t *verdict, text *out) {
    const json_t *shown = json_at(verdict, "case"),
                 *targets = json_at(verdict, "targets");
    outcome seen = outcome_from_json(shown);
    report_call(verdict, "Your function", out);
    if (seen.fault)
        report_fault(&seen, out);
    if (json_at(shown, "refusal"))
        add_refusal(shown, out);
    if (seen.printed) {
        report_printed(seen.printed, out);
        text_add(out, "\n");
    }
    outcome_free(&seen);
    if (json_array_size(targets) == 1 && !json_integer_at(shown, "number") &&
        json_at(targets, "0.case")) {
        add_duel(course, json_array_get(targets, 0), out);
        return;
    }
    for (size_t i = 0; i < json_array_size(targets); i++) {
        const json_t *target = json_array_get(targets, i);
        text_printf(out, "  %s" PLAIN " %s\n",
                    json_is_true(json_at(target, "caught")) ? GREEN "✓ caught  "
                                                            : RED "✗ survives",
                    json_text_at(target, "title"));
    }
    text_add(out, targets ? "\n" : "");
}
