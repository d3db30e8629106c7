// Names a mistake by what code does, whatever it looks like.
#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/tutor/neighbours.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/verdict.h"

// Effort is counted and not timed, so that one input gives one report.
enum { EFFORT = 200, VALUES_PER_EFFORT = 20, FAULT_EFFORT = 25, HANG_EFFORT = 200 };

bool compile_mistakes(grader *grader, const exercise *exercise) {
    compilation *jobs = must_alloc(exercise->mistake_count, sizeof *jobs);
    for (size_t i = 0; i < exercise->mistake_count; i++)
        jobs[i] = grader_start_unit(grader, exercise, exercise->mistakes[i].code,
                                    exercise->mistakes[i].name);
    bool compiled = true;
    for (size_t i = 0; i < exercise->mistake_count; i++)
        compiled &= grader_finish_own(grader, &jobs[i]);
    free(jobs);
    return compiled;
}

// What a sanitizer says of an overflow: "…: 3 * 4 cannot be represented in type 'int'".
// Sums count as one operation, since a + b - c can overflow at either sign.
static bool same_overflow(const char *ours, const char *theirs) {
    static const char words[] = "cannot be represented in type";
    const char *a = strstr(ours, words), *b = strstr(theirs, words);
    if (!a || !b)
        return !a == !b;
    bool narrow = strstr(a, "'int'"), widest = strstr(a, "128");
    return narrow == !!strstr(b, "'int'") && widest == !!strstr(b, "128") &&
           !strstr(ours, " * ") == !strstr(theirs, " * ");
}

static bool same_outcome(const test_plan *plan, const test_case *test,
                         const outcome *ours, const outcome *theirs) {
    return outcomes_match(plan, test, ours, theirs) &&
           (!ours->story || !theirs->story ||
            same_overflow(ours->story, theirs->story));
}

typedef struct {
    const test_plan *plan;
    subject *learner, *known;
    long effort;
} comparison;

static bool agree_on(comparison *self, const test_case *test) {
    outcome ours = subject_ask_one(self->learner, test->question, RUN_QUICK);
    outcome theirs = subject_ask_one(self->known, test->question, RUN_QUICK);
    bool hurried = outcome_hangs(&ours) != outcome_hangs(&theirs); // so it may be slow
    bool same = hurried || outcomes_match(self->plan, test, &ours, &theirs);
    self->effort -= 1 + (long)json_count_values(test->expected) / VALUES_PER_EFFORT;
    if (ours.fault)
        self->effort -= outcome_hangs(&ours) ? HANG_EFFORT : FAULT_EFFORT;
    outcome_free(&ours);
    outcome_free(&theirs);
    return same;
}

// Two faults can fail the same cases by chance, above all where a crash has cut their
// classes short. They seldom also agree on the cases not asked, and all around a
// failure.
static bool agree_further(comparison *self, const grading *grading,
                          const failure *shown) {
    outcome theirs = subject_ask_one(self->known, shown->test.question, RUN_QUICK);
    bool same = !theirs.fault || outcome_hangs(&theirs) ||
                same_outcome(self->plan, &shown->test, &shown->outcome, &theirs);
    outcome_free(&theirs);
    self->effort = EFFORT;
    for (size_t i = 0; same && i < grading->first_batch->count && self->effort > 0; i++)
        if (!grading->outcomes[i].answer && !grading->outcomes[i].fault)
            same = agree_on(self, &grading->first_batch->tests[i]);
    self->effort = EFFORT;
    for (size_t draw = 0; same && self->effort-- > 0; draw++) {
        const test_case *other =
            &grading->tallies[draw / 2 % grading->tally_count].smallest.test;
        test_case near =
            neighbour_of(self->plan, draw % 2 && other->question ? other : &shown->test,
                         draw, false);
        same = !near.question || agree_on(self, &near);
        test_case_free(&near);
    }
    return same;
}

const mistake *diagnose(grader *grader, const exercise *exercise,
                        const grading *grading, const failure *shown,
                        subject *learner) {
    if (!compile_mistakes(grader, exercise))
        return NULL;
    const mistake *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < exercise->mistake_count && !shown->outcome.final; i++) {
        runner_client known = runner_client_open(grader, exercise->mistakes[i].name);
        comparison both = {grading->plan, learner, &known.subject, 0};
        if (grading_matches(grading, shown, &known.subject) &&
            agree_further(&both, grading, shown)) {
            found = &exercise->mistakes[i];
            matches++;
        }
        runner_client_close(&known);
    }
    return matches == 1 ? found : NULL;
}
