#include "src/tutor/verdict.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/engine/cases.h"
#include "oracle/engine/explain.h"
#include "oracle/engine/pattern.h"
#include "oracle/engine/shrink.h"
#include "src/book/splice.h"
#include "src/tutor/diagnostics.h"
#include "src/tutor/evidence.h"
#include "src/tutor/kept.h"
#include "src/tutor/own_cases.h"
#include "src/tutor/plans.h"
#include "src/tutor/rules.h"
#include "src/tutor/runner_client.h"

enum { VERDICT_FORMAT = 1 };

typedef struct {
    grader *grader;
    const exercise *exercise; // NULL for the chapters' own code
    const block *code;
    grading_options how;
    test_plan plan;
    json_t *verdict;
} job;

static json_t *verdict_at(const course *course, const char *op, const char *file,
                          int line) {
    json_t *verdict =
        json_pack("{sisssnsn}", "format", VERDICT_FORMAT, "op", op, "call", "mistake");
    json_set_text(verdict, "file", file);
    json_object_set_new(verdict, "line", json_integer(line));
    json_object_set_new(verdict, "seed", json_sprintf("%" PRIu64, course->seed));
    return verdict;
}

json_t *verdict_start(const course *course, const exercise *exercise,
                      const char *status) {
    const document *chapter = &course->book.chapters[exercise->chapter];
    int line = splice_find(chapter, exercise->name).first;
    json_t *verdict = json_pack("{ssssss}", "exercise", exercise->name, "kind",
                                exercise->kind, "status", status);
    json_object_update_new(verdict,
                           verdict_at(course, block_attribute(exercise->harness, "op"),
                                      chapter->path, line ? line : 1));
    return verdict;
}

bool verdict_is(const json_t *verdict, const char *status) {
    return json_text_is(verdict, "status", status);
}

void verdict_conclude(json_t *verdict, bool passed, const char *summary, ...) {
    va_list arguments;
    va_start(arguments, summary);
    json_object_set_new(verdict, "summary", json_vsprintf(summary, arguments));
    va_end(arguments);
    json_set_text(verdict, "status", passed ? "passed" : "failing");
}

static void summarise(const job *self, const grading *graded, const own_results *own) {
    size_t total = self->plan.total + own->asked;
    bool passed =
        !graded->failed && !own->failed.test.question && !own->last.test.question;
    json_object_set_new(self->verdict, "cases", json_integer((json_int_t)total));
    json_object_set_new(self->verdict, "own_cases",
                        json_integer((json_int_t)own->asked));
    json_object_set_new(self->verdict, "classes", classes_json(graded));
    if (self->how.question)
        verdict_conclude(self->verdict, passed, "Only this case was tried.");
    else if (self->plan.given && total == 1)
        verdict_conclude(self->verdict, passed, "The prediction is %s.",
                         passed ? "right" : "not right yet");
    else if (self->plan.given)
        verdict_conclude(self->verdict, passed, "%zu of %zu answers are right.",
                         graded->tallies[0].passed, total);
    else if (passed && own->asked)
        verdict_conclude(self->verdict, true, "All %zu cases pass, %zu of them yours.",
                         total, own->asked);
    else if (passed)
        verdict_conclude(self->verdict, true, "All %zu cases pass.", total);
    else if (!graded->failed && own->failed.test.question &&
             !strcmp(own->source, "file"))
        verdict_conclude(
            self->verdict, false,
            "This seed's own %zu cases pass, but the one at %s:%zu does not.",
            self->plan.total, self->grader->course->settings.cases, (size_t)own->line);
    else if (!graded->failed)
        verdict_conclude(self->verdict, false,
                         "This seed's own %zu cases pass, but that one does not.",
                         self->plan.total);
    else
        verdict_conclude(self->verdict, false, "%zu of %zu classes pass.",
                         grading_classes_passed(graded), graded->tally_count);
}

// A learner's own case comes first. The last failure stays until it passes, unless the
// new one is much simpler.
static failure *choose_failure(const job *self, own_results *own, failure *shrunk) {
    if (own->failed.test.question)
        return &own->failed;
    bool stays = own->last.test.question &&
                 (!shrunk->test.question ||
                  (!json_equal(own->last.test.question, shrunk->test.question) &&
                   !failure_clearly_simpler(&self->plan, shrunk, &own->last)));
    return stays ? &own->last : shrunk;
}

static void set_case(const job *self, const own_results *own, const failure *shown) {
    json_t *described = failure_json(&self->plan, shown);
    const char *source = shown == &own->failed ? own->source
                         : shown == &own->last ? "last"
                         : self->how.question  ? "typed"
                         : self->plan.given    ? "exercise"
                                               : "generated";
    json_set_text(described, "source", source);
    if (shown == &own->failed)
        json_object_set_new(described, "line", json_integer((json_int_t)own->line));
    json_object_set_new(self->verdict, "case", described);
}

// The answer is what the learner is to work out, so it stays out of the verdict.
static void hide_prediction(const job *self, const failure *shown) {
    json_t *described = json_at(self->verdict, "case");
    char *path = shown->outcome.answer ? explain_first_wrong(&self->plan, shown) : NULL;
    json_set_text(described, "first_wrong", path);
    json_object_del(described, "expected");
    json_object_del(described, "why");
    free(path);
}

static void explain_generated(const job *self, const grading *graded,
                              const failure *shown, subject *code) {
    text pattern = {0};
    // Where the op only supplies input, a pattern in its answers may not be the code's.
    bool indirect =
        self->exercise && block_attribute(self->exercise->harness, "report");
    if (!shown->outcome.final && !indirect)
        pattern_find(graded, shown, code, &pattern);
    json_set_text(self->verdict, "pattern", pattern.data);
    text_free(&pattern);
    const mistake *known =
        self->exercise && !self->how.no_diagnosis
            ? diagnose(self->grader, self->exercise, graded, shown, code)
            : NULL;
    if (!known)
        return;
    json_set_text(self->verdict, "mistake", strchr(known->name, '/') + 1);
    json_set_text(self->verdict, "mistake_title", known->title);
    json_set_text(self->verdict, "mistake_explanation", known->explanation);
}

// Someone who tries a case of their own wants to see it run, right or wrong.
static failure run_typed_case(const grading *graded, subject *code) {
    const test_case *test = &graded->first_batch->tests[0];
    return (failure){test_case_copy(test),
                     .outcome = subject_ask_one(code, test->question, RUN_TRACED)};
}

static void explain(const job *self, const grading *graded, own_results *own,
                    subject *code) {
    evidence more = evidence_start(self->grader, self->exercise, self->code, self->how);
    failure shrunk = verdict_is(self->verdict, "passed") ? run_typed_case(graded, code)
                                                         : shrink_to_show(graded, code);
    failure *shown = choose_failure(self, own, &shrunk);
    if (shown != &shrunk && !shown->outcome.final)
        failure_confirm(&self->plan, code, shown);
    set_case(self, own, shown);
    if (self->exercise && self->exercise->questions)
        hide_prediction(self, shown);
    if (graded->failed && !self->plan.given)
        explain_generated(self, graded, shown, code);
    evidence_finish(&more, &self->plan, shown, self->verdict);
    const case_class *class = shown->test.class;
    if (self->how.personal && !self->plan.given && !own->last.test.question &&
        !self->grader->trouble.length &&
        !json_text_is(self->verdict, "case.fault.kind", "slow"))
        last_failure_write(self->grader->course, self->exercise,
                           shown == &own->failed && !strcmp(own->source, "kept")
                               ? NULL
                               : shown->test.question,
                           class ? class->name : NULL);
    failure_free(&shrunk);
}

static void set_rule(json_t *verdict, json_t *rule, const char *summary) {
    if (!rule)
        return;
    json_object_set_new(verdict, "rule", rule);
    verdict_conclude(verdict, false, "%s", summary);
}

static void grade_on_cases(const job *self, const batch *first) {
    runner_client client = runner_client_open(self->grader, self->how.unit);
    subject *code = &client.subject;
    own_results own = {0};
    if (!self->plan.given)
        own = own_cases_ask(self->grader, self->exercise, &self->plan, code,
                            self->how.personal);
    grading graded = grade(&self->plan, first, code, show_meter);
    summarise(self, &graded, &own);
    if (!verdict_is(self->verdict, "passed") || self->how.question) {
        explain(self, &graded, &own, code);
    } else if (self->exercise) {
        if (self->how.personal)
            last_failure_write(self->grader->course, self->exercise, NULL, NULL);
        set_rule(self->verdict, rules_check_run(self->exercise, code),
                 "The cases pass, but the code fails the exercise's last check.");
        if (json_at(self->verdict, "rule"))
            evidence_of_rule(self->grader, self->exercise, self->code, self->how,
                             self->verdict);
    }
    own_results_free(&own);
    grading_free(&graded);
    runner_client_close(&client);
}

// An error with no line may be a linker's, and so the learner's; but only if the model
// solution compiles at this moment.
static void blame_compile_error(const job *self, const char *complaints) {
    json_t *error = diagnostics_first_error(complaints);
    if (diagnostics_blame_machine(complaints) || !*complaints) {
        grader_trouble(self->grader, "The compiler could not do its work", complaints);
    } else if (!json_integer_at(error, "line") || strstr(complaints, "fatal error")) {
        char *path = grader_unit_path(self->grader, "control");
        remove(path);
        compilation control = grader_start_unit(self->grader, self->exercise,
                                                self->exercise->solution, "control");
        grader_finish_own(self->grader, &control);
        free(path);
    }
    bool theirs = json_text_is(error, "file", self->code->path);
    json_object_set_new(error, "in_harness",
                        json_boolean(!theirs && json_integer_at(error, "line")));
    json_object_set_new(self->verdict, "error", error);
    verdict_conclude(self->verdict, false, "It does not compile.");
}

static void grade_exercise(const job *self) {
    const exercise *exercise = self->exercise;
    bool breaks = exercise_is(exercise, "break");
    compilation unit =
        grader_start_unit(self->grader, exercise, self->code, self->how.unit);
    batch first = breaks ? (batch){0} : batch_make(&self->plan, 0); // while it compiles
    text complaints = {0};
    json_t *rule = NULL;
    if (!compile_finish(&unit, &complaints))
        blame_compile_error(self, text_string(&complaints));
    else if ((rule = rules_check_text(self->grader, exercise, self->code)))
        set_rule(self->verdict, rule, "The code breaks the exercise's rule.");
    else if (breaks)
        grade_break(self->grader, exercise, self->code, &self->plan, self->how.unit,
                    self->verdict);
    else
        grade_on_cases(self, &first);
    text_free(&complaints);
    batch_free(&first);
}

// After trouble nothing that was found can be trusted, so only the heading stays.
static json_t *finish(job *self, json_t *heading) {
    plan_close(&self->plan);
    if (!self->grader->trouble.length) {
        json_decref(heading);
        return self->verdict;
    }
    text trouble = {0};
    grader_take_trouble(self->grader, &trouble);
    json_set_text(heading, "status", "error");
    json_set_text(heading, "summary", "It could not be graded.");
    json_set_text(heading, "trouble", trouble.data);
    text_free(&trouble);
    json_decref(self->verdict);
    return heading;
}

json_t *verdict_on_exercise(grader *grader, const exercise *exercise, const block *code,
                            grading_options how) {
    json_t *heading = verdict_start(grader->course, exercise, "failing");
    job self = {grader,
                exercise,
                code,
                how,
                exercise_plan(grader->course, exercise),
                json_copy(heading)};
    if (how.question)
        plan_ask_only(&self.plan, json_deep_copy(how.question));
    grade_exercise(&self);
    return finish(&self, heading);
}

json_t *verdict_on_library(grader *grader, const op *op, const block *at,
                           const json_t *question) {
    json_t *heading = verdict_at(grader->course, op->form->op, at->path, at->line);
    job self = {grader, .how.question = question, .plan = op_plan(grader->course, op),
                .verdict = json_copy(heading)};
    if (question)
        plan_ask_only(&self.plan, json_deep_copy(question));
    batch first = batch_make(&self.plan, 0);
    grade_on_cases(&self, &first);
    batch_free(&first);
    return finish(&self, heading);
}
