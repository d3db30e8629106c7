// A break exercise gives questions, and passes when each target gets one of them wrong.
#include <stdlib.h>
#include <string.h>

#include "src/tutor/calls.h"
#include "src/tutor/plans.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/spy_source.h"
#include "src/tutor/verdict.h"

typedef struct {
    grader *grader;
    const exercise *exercise;
    const block *code;
    const test_plan *plan;
    const char *unit;
    json_t *verdict;
} challenge;

// What the harness is asked for its question number `index`.
static json_t *prompt_for(const test_plan *plan, size_t index) {
    rng rng = rng_stream(plan->seed, "break", index, NO_LIMIT);
    return json_pack("{sIsI}", "id", (json_int_t)index, "seed",
                     (json_int_t)rng_between(&rng, 1, INT32_MAX));
}

static void add_call(grader *grader, const exercise *exercise, const block *code,
                     const char *unit, const json_t *question, json_t *out) {
    if (!exercise_has_function(exercise))
        return;
    compilation spy = calls_start(grader, exercise, code, unit);
    if (!compile_finish(&spy, NULL))
        return;
    outcome seen = calls_record(grader, unit, question);
    // Recording is slow, and must not pass for a hang of the code's own.
    if (!seen.fault || json_at(out, "case.fault"))
        calls_describe(exercise, &seen, NULL, out);
    outcome_free(&seen);
}

// The learner's question, or NULL. The verdict's `case` gets it, or what is wrong with
// it.
static json_t *hear_question(const challenge *self, subject *learner, size_t index) {
    const test_plan *plan = self->plan;
    json_t *prompt = prompt_for(plan, index);
    outcome seen =
        subject_ask_one(learner, prompt, plan->count == 1 ? RUN_TRACED : RUN_NORMAL);
    if (seen.fault && !seen.final && plan->count > 1) {
        outcome again = subject_ask_one(learner, prompt, RUN_TRACED);
        outcome_free(again.fault ? &seen : &again);
        seen = again.fault ? again : seen;
    }
    text cause = {0};
    const char *error = json_text_at(seen.answer, "error");
    json_t *question = error ? NULL : seen.answer;
    if (question) {
        json_set_text(question, "op", plan->op->form->op);
        if (op_accepts(plan->op, question, &cause))
            plan_covers(plan, question, &cause);
    }
    json_t *shown = json_pack("{sO?sosI}", "question", question, "prompt", prompt,
                              "number", (json_int_t)index);
    json_set_text(shown, "refusal", error ? error : cause.data);
    outcome_add_json(&seen, shown);
    json_object_set_new(self->verdict, "case", shown);
    question = cause.length ? NULL : json_incref(question);
    text_free(&cause);
    outcome_free(&seen);
    return question;
}

// How a target fares: on the question that it falls to, or else on the last.
static json_t *attack(const challenge *self, const exercise *owner,
                      const mistake *target, const json_t *questions) {
    compilation job =
        grader_start_unit(self->grader, owner, target->code, target->name);
    if (!grader_finish_own(self->grader, &job))
        return NULL;
    test_plan plan = exercise_plan(self->grader->course, owner);
    runner_client code = runner_client_open(self->grader, target->name);
    failure last = {0};
    bool fallen = false;
    for (size_t i = 0; i < json_array_size(questions) && !fallen; i++) {
        json_t *copy = json_deep_copy(json_array_get(questions, i));
        json_set_text(copy, "op", plan.op->form->op);
        failure_free(&last);
        text cause = {0};
        last.test = plan_pose(&plan, NULL, copy, &cause);
        text_free(&cause);
        if (last.test.question)
            last.outcome = subject_ask_one(&code.subject, copy, RUN_NORMAL);
        fallen =
            last.test.question && !outcome_passes(&plan, &last.test, &last.outcome);
    }
    json_t *result = json_pack("{sssssbso?}", "mistake", target->name, "title",
                               target->title, "caught", fallen, "case",
                               last.test.question ? failure_json(&plan, &last) : NULL);
    if (last.test.question && !fallen && json_array_size(questions) == 1)
        add_call(self->grader, owner, target->code, target->name, last.test.question,
                 result);
    failure_free(&last);
    runner_client_close(&code);
    plan_close(&plan);
    return result;
}

// `name` is a mistake's, or "EXERCISE/*".
static void attack_all(const challenge *self, const char *name, const json_t *questions,
                       json_t *results) {
    char *owner_name = must_copy_part(name, strcspn(name, "/"));
    const exercise *owner = book_exercise(&self->grader->course->book, owner_name);
    size_t found = 0;
    for (size_t i = 0; owner && i < owner->mistake_count; i++) {
        if (!string_ends(name, "/*") && strcmp(name, owner->mistakes[i].name) != 0)
            continue;
        json_array_append_new(results,
                              attack(self, owner, &owner->mistakes[i], questions));
        found++;
    }
    if (!found)
        die("%s:%d: there is no mistake %s", self->exercise->harness->path,
            self->exercise->harness->line, name);
    free(owner_name);
}

static void conclude(const challenge *self, const json_t *questions) {
    strings names = {0};
    json_t *results = json_array();
    strings_split(&names, block_attribute(self->exercise->harness, "target"), ",");
    for (size_t i = 0; i < names.count; i++)
        attack_all(self, names.items[i], questions, results);
    size_t caught = 0, count = json_array_size(results);
    for (size_t i = 0; i < count; i++)
        caught += json_is_true(json_at(json_array_get(results, i), "caught"));
    if (count == 1)
        verdict_conclude(self->verdict, caught, "The wrong method %s %s.",
                         caught ? "falls to" : "survives",
                         self->plan->count == 1 ? "it" : "your cases");
    else
        verdict_conclude(self->verdict, caught == count,
                         "%zu of %zu mistakes are caught.", caught, count);
    json_object_set_new(self->verdict, "targets", results);
    strings_free(&names);
}

void grade_break(grader *grader, const exercise *exercise, const block *code,
                 const test_plan *plan, const char *unit, json_t *verdict) {
    challenge self = {grader, exercise, code, plan, unit, verdict};
    // All the questions come first: a target's crash would wipe the learner's statics.
    runner_client learner = runner_client_open(grader, unit);
    json_t *questions = json_array();
    for (size_t i = 0; i < plan->count && json_array_size(questions) == i; i++)
        json_array_append_new(questions, hear_question(&self, &learner.subject, i));
    runner_client_close(&learner);
    if (json_array_size(questions) == plan->count)
        conclude(&self, questions);
    else
        verdict_conclude(verdict, false, "It gave no case that counts.");
    if (!verdict_is(verdict, "passed"))
        add_call(grader, exercise, code, unit, json_at(verdict, "case.prompt"),
                 verdict);
    if (json_at(verdict, "call") && json_at(verdict, "targets"))
        json_object_set_new(verdict, "call_is_wrong", json_false());
    json_decref(questions);
}
