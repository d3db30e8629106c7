// A break exercise gives questions, and passes when each target gets one of them wrong.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/numbers.h"
#include "oracle/engine/report.h"
#include "src/tutor/plans.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/verdict.h"

typedef struct {
    const mistake *mistake;
    test_plan plan; // its own exercise's, for the fields that count
    runner_client child;
    failure last; // the question that it fell to, or else the last that it survived
    bool fallen;
} target;

typedef struct {
    target *items;
    size_t count;
} targets;

static void add_targets(grader *grader, const block *harness, const char *name,
                        targets *all) {
    const book *book = &grader->course->book;
    char *owner_name = must_copy_part(name, strcspn(name, "/"));
    const exercise *owner = book_exercise(book, owner_name);
    size_t before = all->count;
    for (size_t i = 0; owner && i < owner->mistake_count; i++) {
        const mistake *known = &owner->mistakes[i];
        if (!string_ends(name, "/*") && strcmp(name, known->name) != 0)
            continue;
        compilation job = grader_start_unit(grader, owner, known->code, known->name);
        if (!compile_finish(&job, NULL))
            die("The known mistake %s does not compile.", known->name);
        *APPEND(all->items, all->count) =
            (target){known, exercise_plan(grader->course, owner),
                     .child = runner_client_open(grader, known->name)};
    }
    if (all->count == before)
        die("%s:%d: there is no mistake %s", harness->path, harness->line, name);
    free(owner_name);
}

static void check_contract(const test_plan *plan, const json_t *question, text *cause) {
    if (!numbers_within(plan->op->form, question, plan->limit)) {
        text_printf(cause, "its numbers must stay within ±%" PRId64, plan->limit);
        return;
    }
    if (plan_has_class_of(plan, question))
        return;
    text_add(cause, "it must be of this kind:");
    for (size_t i = 0; i < plan->class_count; i++)
        text_printf(cause, " %s%s", i ? "Or: " : "", plan->classes[i]->sentence);
    text_cut(cause, cause->length - string_ends(cause->data, "."));
}

// The learner's question, or NULL after reporting what is wrong with it.
static json_t *hear_question(const test_plan *plan, runner_client *learner,
                             size_t index, verdict *result) {
    rng rng = rng_stream(plan->seed, "break", index, NO_LIMIT);
    json_t *prompt = json_pack("{sIsI}", "id", (json_int_t)index, "seed",
                               (json_int_t)rng_between(&rng, 1, INT32_MAX));
    outcome seen = subject_ask_one(&learner->subject, prompt,
                                   plan->count == 1 ? RUN_TRACED : RUN_NORMAL);
    if (seen.fault && plan->count > 1) {
        outcome again = subject_ask_one(&learner->subject, prompt, RUN_TRACED);
        outcome_free(again.fault ? &seen : &again);
        seen = again.fault ? again : seen;
    }
    json_decref(result->question);
    result->question = prompt;

    text cause = {0};
    const char *error = json_string_value(json_object_get(seen.answer, "error"));
    if (seen.fault) {
        report_fault(&seen, &result->body);
    } else if (error) {
        text_add(&cause, error);
    } else {
        json_object_set_new(seen.answer, "op", json_string(plan->op->form->op));
        if (op_accepts(plan->op, seen.answer, &cause))
            check_contract(plan, seen.answer, &cause);
    }
    if (cause.length && !error) {
        text_printf(&result->body,
                    plan->count > 1 ? "  Your case number %zu:\n" : "  Your case:\n",
                    index);
        report_question(seen.answer, NULL, 6, &result->body);
        text_add(&result->body, "\n");
    }
    if (cause.length) {
        char *prose = must_format("That does not count: %s.", cause.data);
        text_add_wrapped(&result->body, prose, 2);
        text_add(&result->body, "\n");
        free(prose);
    }
    if (seen.printed && *seen.printed) {
        report_printed(seen.printed, &result->body);
        text_add(&result->body, "\n");
    }
    json_t *question = seen.fault || cause.length ? NULL : json_incref(seen.answer);
    text_free(&cause);
    outcome_free(&seen);
    return question;
}

static void attack(target *aim, const json_t *question) {
    text cause = {0};
    json_t *copy = json_deep_copy(question);
    json_object_set_new(copy, "op", json_string(aim->plan.op->form->op));
    failure next = {.test = plan_pose(&aim->plan, NULL, copy, &cause)};
    if (!next.test.question)
        die("%s cannot be asked this question: %s", aim->mistake->name, cause.data);
    next.outcome = subject_ask_one(&aim->child.subject, copy, RUN_NORMAL);
    aim->fallen = !outcome_passes(&aim->plan, &next.test, &next.outcome);
    failure_free(&aim->last);
    aim->last = next;
}

static void add_duel(const target *aim, text *out) {
    const failure *last = &aim->last;
    text picture = {0}, why = {0};
    text_add(out, "  Your case:\n");
    report_question(last->test.question, aim->plan.with, 6, out);
    // Without the wrong method's answer, which a sketch would call "yours".
    report_sketch(aim->plan.op, &last->test, NULL, &picture);
    text_add(out, picture.length ? "\n" : "");
    text_add_indented(out, text_string(&picture), 6);
    const json_t *theirs = last->outcome.answer;
    text_add(out, "\n");
    report_answer("  the oracle         ", &aim->plan, last->test.expected, out);
    if (theirs)
        report_answer("  the wrong method   ", &aim->plan, theirs, out);
    else
        text_printf(out, "  the wrong method   no answer (%s)\n", last->outcome.fault);
    text_add(out, "\n");
    if (theirs && !plan_accepts(&aim->plan, &last->test, theirs, &why) && why.length) {
        text_add_wrapped(out, why.data, 2);
        text_add(out, "\n");
    }
    text_free(&picture);
    text_free(&why);
}

static void add_result(const test_plan *plan, const targets *all, verdict *result) {
    size_t fallen = 0;
    for (size_t i = 0; i < all->count; i++)
        fallen += all->items[i].fallen;
    result->passed = fallen == all->count;
    if (all->count == 1 && plan->count == 1) {
        add_duel(&all->items[0], &result->body);
        text_add(&result->summary, fallen ? "The wrong method falls to it."
                                          : "The wrong method survives it.");
        return;
    }
    for (size_t i = 0; i < all->count; i++)
        text_printf(&result->body, "  %s" PLAIN " %s\n",
                    all->items[i].fallen ? GREEN "✓ caught  " : RED "✗ survives",
                    all->items[i].mistake->title);
    text_add(&result->body, "\n");
    text_printf(&result->summary, "%zu of %zu mistakes are caught.", fallen,
                all->count);
}

void mark_break(grader *grader, const exercise *exercise, const test_plan *plan,
                const char *unit, verdict *result) {
    strings names = {0};
    targets all = {0};
    strings_split(&names, block_attribute(exercise->harness, "target"), ",");
    for (size_t i = 0; i < names.count; i++)
        add_targets(grader, exercise->harness, names.items[i], &all);

    // All the questions come first: a target's crash would wipe the learner's statics.
    runner_client learner = runner_client_open(grader, unit);
    json_t *questions = json_array();
    for (size_t i = 0; i < plan->count && json_array_size(questions) == i; i++)
        json_array_append_new(questions, hear_question(plan, &learner, i, result));
    bool valid = json_array_size(questions) == plan->count;
    for (size_t i = 0; valid && i < all.count; i++)
        for (size_t j = 0; j < plan->count && !all.items[i].fallen; j++)
            attack(&all.items[i], json_array_get(questions, j));
    if (valid)
        add_result(plan, &all, result);
    else
        text_add(&result->summary, "There is no case to try.");

    for (size_t i = 0; i < all.count; i++) {
        failure_free(&all.items[i].last);
        runner_client_close(&all.items[i].child);
        plan_close(&all.items[i].plan);
    }
    free(all.items);
    json_decref(questions);
    runner_client_close(&learner);
    strings_free(&names);
}
