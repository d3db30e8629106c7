#include "oracle/engine/grade.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "oracle/engine/numbers.h"

// A fault costs a new process, and a class has already failed after one. A JSON value
// takes about 100 bytes.
enum { BATCH_CASES = 5000, BATCH_VALUES = 400000, MOST_FAULTS_IN_CLASS = 2 };

batch batch_make(const test_plan *plan, size_t first) {
    batch made = {.first = first};
    for (size_t values = 0; first + made.count < plan->total &&
                            made.count < BATCH_CASES && values < BATCH_VALUES;) {
        test_case next = plan_case(plan, first + made.count);
        values += json_count_values(next.question) + json_count_values(next.expected);
        *APPEND(made.tests, made.count) = next;
    }
    return made;
}

void batch_free(batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        test_case_free(&batch->tests[i]);
    free(batch->tests);
}

void failure_free(failure *failure) {
    test_case_free(&failure->test);
    outcome_free(&failure->outcome);
}

bool outcome_passes(const test_plan *plan, const test_case *test, const outcome *seen) {
    return seen->answer && plan_accepts(plan, test, seen->answer, NULL);
}

static void keep_if_smaller(const test_plan *plan, failure *kept, const test_case *test,
                            const outcome *seen) {
    size_t mark = exact_mark();
    const form *form = plan->op->form;
    if (!kept->test.question ||
        (test->class &&
         complexity_compare(complexity_of(form, test->question),
                            complexity_of(form, kept->test.question)) < 0)) {
        failure_free(kept);
        *kept = (failure){.test = test_case_copy(test), .outcome = outcome_copy(seen)};
    }
    exact_release(mark);
}

typedef struct {
    subject *subject;
    run_mode mode;
    bool over;
} run_state;

static outcome grade_case(grading *result, run_state *now, const batch *batch,
                          size_t index) {
    const test_case *test = &batch->tests[index];
    tally *class = &result->tallies[(batch->first + index) % result->tally_count];
    if (class->faults >= MOST_FAULTS_IN_CLASS)
        return (outcome){0};
    outcome seen = now->subject->ask(now->subject, test->question, index, now->mode);
    if (!seen.answer && !seen.fault)
        return seen;
    class->asked++;
    if (outcome_passes(result->plan, test, &seen)) {
        class->passed++;
        return seen;
    }
    result->failed++;
    bool hurried = now->mode == RUN_QUICK && outcome_hangs(&seen);
    if (!hurried || !class->smallest.test.question) {
        keep_if_smaller(result->plan, &class->smallest, test, &seen);
        class->smallest.hurried = hurried;
    }
    class->faults += outcome_hangs(&seen) ? MOST_FAULTS_IN_CLASS : seen.fault != NULL;
    now->mode = outcome_hangs(&seen) ? RUN_QUICK : now->mode;
    now->over = seen.final;
    return seen;
}

static void grade_batch(grading *result, run_state *now, const batch *batch) {
    json_t *questions = json_array();
    if (now->subject->prefetch) {
        for (size_t i = 0; i < batch->count; i++)
            json_array_append(questions, batch->tests[i].question);
        now->subject->prefetch(now->subject, questions, now->mode);
    }
    for (size_t i = 0; i < batch->count && !now->over; i++) {
        outcome seen = grade_case(result, now, batch, i);
        if (batch->first == 0)
            result->outcomes[i] = seen;
        else
            outcome_free(&seen);
    }
    json_decref(questions);
}

grading grade(const test_plan *plan, const batch *first_batch, subject *subject,
              void (*progress)(size_t done, size_t total)) {
    grading result = {.plan = plan, .first_batch = first_batch};
    result.tally_count = plan->given ? 1 : plan->class_count;
    result.tallies = must_alloc(result.tally_count, sizeof(tally));
    result.outcomes = must_alloc(first_batch->count, sizeof(outcome));
    run_state now = {subject, RUN_NORMAL, false};
    grade_batch(&result, &now, first_batch);
    for (size_t done = first_batch->count; done < plan->total && !now.over;) {
        if (progress)
            progress(done, plan->total);
        batch next = batch_make(plan, done);
        grade_batch(&result, &now, &next);
        done += next.count;
        batch_free(&next);
    }
    if (progress)
        progress(plan->total, plan->total);
    return result;
}

void grading_free(grading *grading) {
    for (size_t i = 0; i < grading->tally_count; i++)
        failure_free(&grading->tallies[i].smallest);
    for (size_t i = 0; i < grading->first_batch->count; i++)
        outcome_free(&grading->outcomes[i]);
    free(grading->tallies);
    free(grading->outcomes);
}

size_t grading_classes_passed(const grading *grading) {
    size_t passed = 0;
    for (size_t i = 0; i < grading->tally_count; i++)
        passed += grading->tallies[i].asked &&
                  grading->tallies[i].passed == grading->tallies[i].asked;
    return passed;
}

bool outcomes_match(const test_plan *plan, const test_case *asked, const outcome *a,
                    const outcome *b) {
    if (!a->answer || !b->answer)
        return a->fault && b->fault && strcmp(a->fault, b->fault) == 0;
    if (json_equal(a->answer, b->answer))
        return true;
    bool a_passes = outcome_passes(plan, asked, a),
         b_passes = outcome_passes(plan, asked, b);
    if (a_passes || b_passes)
        return a_passes && b_passes;
    if (plan->op->alike)
        return plan->op->alike(a->answer, b->answer);
    if (json_at(a->answer, "error") || json_at(b->answer, "error"))
        return false;
    return compare_fields(a->answer, b->answer, &plan->rules) &&
           compare_fields(b->answer, a->answer, &plan->rules);
}

static bool matches_on(const test_plan *plan, const test_case *asked,
                       const outcome *seen, subject *other) {
    // Hurrying is safe only where a hang is what would match.
    run_mode mode = outcome_hangs(seen) ? RUN_QUICK : RUN_NORMAL;
    outcome theirs = subject_ask_one(other, asked->question, mode);
    bool same = outcomes_match(plan, asked, seen, &theirs);
    outcome_free(&theirs);
    return same;
}

bool grading_matches(const grading *grading, const failure *shown, subject *other) {
    // The failure first: most other subjects already differ there.
    bool same = matches_on(grading->plan, &shown->test, &shown->outcome, other);
    for (size_t i = 0; same && i < grading->first_batch->count; i++) {
        const outcome *seen = &grading->outcomes[i];
        if (seen->answer || seen->fault)
            same =
                matches_on(grading->plan, &grading->first_batch->tests[i], seen, other);
    }
    return same;
}
