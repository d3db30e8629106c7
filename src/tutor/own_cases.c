#include "src/tutor/own_cases.h"

#include <stdlib.h>

#include "common/file.h"
#include "oracle/engine/json.h"
#include "src/tutor/calls.h"
#include "src/tutor/kept.h"
#include "src/tutor/plans.h"

typedef struct {
    grader *grader;
    const exercise *exercise;
    const test_plan *plan;
    subject *code;
} asker;

static bool model_passes(const asker *job, const test_case *test) {
    compilation model = calls_start_model(job->grader, job->exercise);
    if (!grader_finish_own(job->grader, &model))
        return false;
    outcome seen = calls_record_model(job->grader, job->exercise, test->question);
    bool passed = outcome_passes(job->plan, test, &seen);
    outcome_free(&seen);
    return passed;
}

// Empty if the question is outside the plan.
static test_case pose(const test_plan *plan, const json_t *question, text *cause) {
    test_case test = plan_pose(plan, NULL, json_deep_copy(question), cause);
    if (test.question && !plan_covers(plan, test.question, cause))
        test_case_free(&test);
    return test;
}

bool case_is_fair(grader *grader, const exercise *exercise, const test_plan *plan,
                  const json_t *question, text *cause) {
    test_case test = pose(plan, question, cause);
    bool fair =
        test.question && model_passes(&(asker){grader, exercise, plan, NULL}, &test);
    if (test.question && !fair)
        text_add(cause, "it is outside the range that the exercise states");
    test_case_free(&test);
    return fair;
}

// Whether the question counts. If it fails, `failed` gets it. The model is asked only
// then, since a pass harms nobody.
static bool ask_if_fair(const asker *job, const json_t *question, failure *failed) {
    const char *class = json_text_at(question, "class");
    text cause = {0};
    failure tried = {0};
    if (!class || !job->plan->skip || !string_lists(job->plan->skip, class))
        tried.test = pose(job->plan, question, &cause);
    bool counts = tried.test.question != NULL;
    if (counts)
        tried.outcome = subject_ask_one(job->code, tried.test.question, RUN_NORMAL);
    bool fails = counts && !outcome_passes(job->plan, &tried.test, &tried.outcome);
    if (fails && job->exercise)
        counts = fails = model_passes(job, &tried.test);
    if (fails)
        *failed = tried;
    else
        failure_free(&tried);
    text_free(&cause);
    return counts;
}

static void ask_file(const asker *job, const case_file *file, const char *source,
                     own_results *results) {
    case_file_rewind(file);
    json_t *question = NULL;
    while (!results->failed.test.question &&
           (question = case_file_next(file, job->plan->op, &results->line))) {
        results->asked += ask_if_fair(job, question, &results->failed);
        results->source = source;
        json_decref(question);
    }
}

static void ask_kept(const asker *job, own_results *results) {
    char *path = kept_path(job->grader->course, job->exercise->name);
    case_file kept = {0};
    text cause = {0};
    if (file_exists(path) && !case_file_open(&kept, path, job->plan->op, &cause))
        grader_trouble(job->grader,
                       "A kept case cannot be read; mend or remove its line",
                       cause.data);
    ask_file(job, &kept, "kept", results);
    case_file_close(&kept);
    text_free(&cause);
    free(path);
}

static void ask_last(const asker *job, own_results *results) {
    json_t *last = last_failure_read(job->grader->course, job->exercise);
    if (json_text_is(last, "op", job->plan->op->form->op))
        ask_if_fair(job, last, &results->last);
    text cause = {0};
    if (results->last.test.question && json_text_at(last, "class")) {
        results->last.test.class =
            op_find_class(job->plan->op, json_text_at(last, "class"), &cause);
        json_object_del(results->last.test.question, "class");
    }
    text_free(&cause);
    json_decref(last);
}

own_results own_cases_ask(grader *grader, const exercise *exercise,
                          const test_plan *plan, subject *code, bool personal) {
    asker job = {grader, exercise, plan, code};
    own_results results = {0};
    if (personal) {
        ask_last(&job, &results);
        ask_kept(&job, &results);
    }
    ask_file(&job, &grader->course->extra, "file", &results);
    return results;
}

void own_results_free(own_results *results) {
    failure_free(&results->last);
    failure_free(&results->failed);
}
