#include "oracle/engine/shrink.h"

#include <stdlib.h>
#include <string.h>

#include "common/process.h"
#include "oracle/engine/json.h"
#include "oracle/engine/numbers.h"
#include "oracle/engine/simplify.h"

// Effort is counted and not timed, so that one seed gives one report. A unit is about
// ten microseconds. The clock only stops a subject that is slow in itself.
enum {
    EFFORT = 24000,
    FAULT_EFFORT = 250,
    HANG_EFFORT = 2000,
    MOST_SECONDS = 15,
    BATCH_SIZE = 400,
};

typedef struct {
    const test_plan *plan;
    subject *subject;
    failure best;
    long effort;
    double deadline;
} shrinker;

typedef struct {
    json_t *question;
    complexity complexity;
    size_t order;
} candidate;

static int lightest_first(const void *left, const void *right) {
    const candidate *a = left, *b = right;
    int order = complexity_compare(a->complexity, b->complexity);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

static bool may_go_on(const shrinker *job) {
    return job->effort > 0 && process_clock() < job->deadline;
}

// Classes may overlap, so a case that is already in a skipped one may stay there.
static bool keeps_to_plan(const test_plan *plan, const test_case *from,
                          const json_t *to) {
    bool keeps = plan_within(plan, to) && plan_holds(plan, from->class, to);
    for (const case_class *at = plan->op->classes; at->name && keeps; at++)
        keeps = !plan_skips(plan, at) || at->least_limit == NEVER_FITS ||
                !plan_holds(plan, at, to) || plan_holds(plan, at, from->question);
    return keeps;
}

// The offers that are valid, lighter than the best so far and in its class, in order.
static json_t *sift(shrinker *job, const json_t *offers) {
    const test_plan *plan = job->plan;
    size_t mark = exact_mark(), count = 0;
    complexity best = complexity_of(plan->op->form, job->best.test.question);
    candidate *kept = must_alloc(json_array_size(offers), sizeof *kept);
    text cause = {0};
    for (size_t i = 0; i < json_array_size(offers); i++) {
        json_t *offer = json_array_get(offers, i);
        json_object_set_new(offer, "op", json_string(plan->op->form->op));
        if (plan->with)
            json_object_update(offer, plan->with);
        job->effort -= 1 + (long)json_count_values(offer) / 20;
        if (!op_accepts(plan->op, offer, &cause))
            continue;
        complexity own = complexity_of(plan->op->form, offer);
        if (complexity_compare(own, best) < 0)
            kept[count++] = (candidate){offer, own, i};
    }
    qsort(kept, count, sizeof *kept, lightest_first);
    json_t *sifted = json_array();
    for (size_t i = 0; i < count && json_array_size(sifted) < BATCH_SIZE; i++)
        if ((i == 0 || !json_equal(kept[i].question, kept[i - 1].question)) &&
            keeps_to_plan(plan, &job->best.test, kept[i].question))
            json_array_append(sifted, kept[i].question);
    text_free(&cause);
    free(kept);
    exact_release(mark);
    return sifted;
}

static bool take_if_failing(shrinker *job, json_t *question, size_t index) {
    text cause = {0};
    failure next = {.shrunk = true};
    next.test =
        plan_pose(job->plan, job->best.test.class, json_incref(question), &cause);
    text_free(&cause);
    if (!next.test.question)
        return false;
    next.outcome = job->subject->ask(job->subject, question, index, RUN_QUICK);
    job->effort -= 4 + (long)json_count_values(next.test.expected) / 5;
    if (next.outcome.fault)
        job->effort -= outcome_hangs(&next.outcome) ? HANG_EFFORT : FAULT_EFFORT;
    const char *fault = job->best.outcome.fault;
    bool fails_alike =
        fault ? next.outcome.fault && strcmp(fault, next.outcome.fault) == 0
              : next.outcome.answer &&
                    !outcome_passes(job->plan, &next.test, &next.outcome);
    failure_free(fails_alike ? &job->best : &next);
    if (fails_alike)
        job->best = next;
    return fails_alike;
}

// A subject that takes batches costs a process for each, so it gets all groups at
// once.
static bool try_group(shrinker *job, size_t group, bool *exists) {
    json_t *offers = json_array();
    const json_t *question = job->best.test.question;
    bool batched = job->subject->prefetch != NULL;
    *exists = !(batched && group > 0) &&
              simplify_question(job->plan->op, question, group, offers);
    while (*exists && batched &&
           simplify_question(job->plan->op, question, ++group, offers))
        continue;
    json_t *sifted = sift(job, offers);
    if (batched && json_array_size(sifted))
        job->subject->prefetch(job->subject, sifted, RUN_QUICK);
    bool taken = false;
    for (size_t i = 0; i < json_array_size(sifted) && !taken && may_go_on(job); i++)
        taken = take_if_failing(job, json_array_get(sifted, i), i);
    json_decref(sifted);
    json_decref(offers);
    return taken;
}

static failure shrink(shrinker *job, const failure *start) {
    job->best = (failure){test_case_copy(&start->test), outcome_copy(&start->outcome),
                          .shrunk = start->test.class != NULL};
    for (bool improved = job->best.shrunk; improved && may_go_on(job);) {
        improved = false;
        bool exists = true;
        for (size_t group = 0; exists && may_go_on(job); group++)
            while (may_go_on(job) && try_group(job, group, &exists))
                improved = true;
    }
    return job->best;
}

bool failure_clearly_simpler(const test_plan *plan, const failure *a,
                             const failure *b) {
    size_t mark = exact_mark();
    complexity light = complexity_of(plan->op->form, a->test.question);
    complexity heavy = complexity_of(plan->op->form, b->test.question);
    light.size = q_add(q_mul(light.size, q_int(4)), q_int(20));
    bool lighter = complexity_compare(light, heavy) < 0;
    exact_release(mark);
    return lighter;
}

bool failure_confirm(const test_plan *plan, subject *subject, failure *shown) {
    outcome again = subject_ask_one(subject, shown->test.question, RUN_TRACED);
    bool fails = !outcome_passes(plan, &shown->test, &again);
    outcome_free(fails ? &shown->outcome : &again);
    if (fails)
        shown->outcome = again;
    return fails;
}

failure shrink_to_show(const grading *grading, subject *subject) {
    // Classes are listed plainest first, so the first that fails teaches best.
    const failure *first = NULL, *other = NULL;
    for (size_t i = 0; i < grading->tally_count; i++) {
        const failure *next = &grading->tallies[i].smallest;
        if (next->test.question && (!first || first->hurried || next->outcome.final))
            first = next;
    }
    if (!first)
        return (failure){0};
    failure start = {.test = test_case_copy(&first->test),
                     .outcome = outcome_copy(&first->outcome)};
    if (start.outcome.final && (outcome_hangs(&start.outcome) || !subject->prefetch))
        return start;

    long effort = subject->prefetch ? 20L * EFFORT : EFFORT;
    shrinker job = {grading->plan, subject, .effort = effort,
                    .deadline = process_clock() + MOST_SECONDS};
    failure shown = shrink(&job, first);
    for (size_t i = 0; i < grading->tally_count && !start.outcome.final; i++) {
        const failure *next = &grading->tallies[i].smallest;
        if (next->test.question && !next->hurried &&
            failure_clearly_simpler(grading->plan, next, other ? other : &shown))
            other = next;
    }
    if (other) {
        failure_free(&shown);
        job.effort = effort / 2;
        shown = shrink(&job, other);
    }
    if (failure_confirm(grading->plan, subject, &shown)) {
        failure_free(&start);
        return shown;
    }
    failure_free(&shown);
    // Code that is near the time limit may just meet it the second time.
    start.only_in_sequence = !failure_confirm(grading->plan, subject, &start) &&
                             !outcome_hangs(&start.outcome);
    return start;
}
