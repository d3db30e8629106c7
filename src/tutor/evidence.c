#include "src/tutor/evidence.h"

#include <string.h>

#include "src/tutor/calls.h"
#include "src/tutor/diagnostics.h"
#include "src/tutor/rules.h"
#include "src/tutor/spy_source.h"

evidence evidence_start(grader *grader, const exercise *exercise, const block *code,
                        grading_options how) {
    evidence self = {grader, exercise, code, .unit = how.unit};
    if (!exercise || !exercise_has_function(exercise))
        return self;
    if (!how.no_calls) {
        self.spy = calls_start(grader, exercise, code, how.unit);
        self.model = calls_start_model(grader, exercise);
    }
    if (!how.no_warnings)
        self.warnings = grader_start_warnings(grader, exercise, code, how.unit);
    return self;
}

// Those about something unused come last: a half-written function has many.
static json_t *warnings_on(const block *code, const char *output) {
    json_t *all = diagnostics_read(output, "warning"), *theirs = json_array();
    for (int unused = 0; unused < 2; unused++) {
        for (size_t i = 0; i < json_array_size(all); i++) {
            json_t *one = json_array_get(all, i);
            if (json_text_is(one, "file", code->path) && json_at(one, "message") &&
                !!strstr(json_text_at(one, "message"), "[-Wunused") == unused)
                json_array_append(theirs, one);
        }
    }
    json_decref(all);
    return theirs;
}

// The calls are those of another run, so they count only if it ends the same way.
static void add_call(const evidence *self, const test_plan *plan, const failure *shown,
                     json_t *verdict) {
    const json_t *question = shown->test.question;
    outcome ours = calls_record(self->grader, self->unit, question);
    outcome model = calls_record_model(self->grader, self->exercise, question);
    if (shown->only_in_sequence || shown->outcome.final ||
        outcomes_match(plan, &shown->test, &ours, &shown->outcome) ||
        (ours.answer && !outcome_passes(plan, &shown->test, &ours)))
        calls_describe(self->exercise, &ours,
                       !verdict_is(verdict, "passed") &&
                               outcome_passes(plan, &shown->test, &model)
                           ? &model
                           : NULL,
                       verdict);
    if (json_at(verdict, "call") &&
        (shown->only_in_sequence || verdict_is(verdict, "passed")))
        json_object_set_new(verdict, "call_is_wrong", json_false());
    outcome_free(&ours);
    outcome_free(&model);
}

// Neither changes the verdict, so a build that fails only means that less is said.
void evidence_finish(evidence *self, const test_plan *plan, const failure *shown,
                     json_t *verdict) {
    if (self->spy.output) {
        bool spied = compile_finish(&self->spy, NULL);
        if (grader_finish_own(self->grader, &self->model) && spied)
            add_call(self, plan, shown, verdict);
    }
    text output = {0};
    if (self->warnings.output) {
        compile_finish(&self->warnings, &output);
        json_object_set_new(verdict, "warnings",
                            warnings_on(self->code, text_string(&output)));
    }
    text_free(&output);
}

void evidence_of_rule(grader *grader, const exercise *exercise, const block *code,
                      grading_options how, json_t *verdict) {
    how.no_warnings = true;
    evidence self = evidence_start(grader, exercise, code, how);
    if (!self.spy.output)
        return;
    bool spied = compile_finish(&self.spy, NULL);
    if (!grader_finish_own(grader, &self.model) || !spied)
        return;
    json_t *question = rules_question(), *described = json_object();
    outcome ours = calls_record(grader, self.unit, question);
    json_int_t skipped = calls_to_skip(&ours);
    if (skipped) {
        json_object_set_new(question, "skip_calls", json_integer(skipped));
        outcome_free(&ours);
        ours = calls_record(grader, self.unit, question);
    }
    outcome model = calls_record_model(grader, exercise, question);
    // These builds count no steps, so only a wrong answer or a crash shows in them.
    if (ours.fault ? !outcome_hangs(&ours) : json_at(ours.answer, "error") != NULL)
        calls_describe(exercise, &ours, &model, described);
    // A rule's harness stops at the wrong call, so the count of calls says nothing.
    json_object_del(described, "call_count");
    json_object_set_new(
        described, "call_number",
        json_integer(skipped + json_integer_at(described, "call_number")));
    if (json_is_true(json_at(described, "call_is_wrong")))
        json_object_update(verdict, described);
    outcome_free(&ours);
    outcome_free(&model);
    json_decref(described);
    json_decref(question);
}
