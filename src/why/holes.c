// Measures the cases by making small edits to each model solution. An edit that passes
// the usual cases is equivalent, unless further cases catch it: then it shows a hole.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/json.h"
#include "src/tutor/neighbours.h"
#include "src/tutor/plans.h"
#include "src/tutor/rules.h"
#include "src/why/trace.h"
#include "src/why/trial.h"
#include "src/why/why.h"

enum {
    MOST_COST = 19,      // of an edit that a learner might well make
    FIRST_VALUES = 8000, // in the usual cases that are asked first
    MORE_VALUES = 25000, // in each of the two kinds of further case
    MORE_CASES = 1000,
    EFFORT = 1200000,
    MOST_SHOWN = 3,
};

typedef struct {
    grader *grader;
    const exercise *exercise;
    trial trial;
    trial_cases usual, further;
    const char *last_hole;
    test_case *made; // the further cases
    size_t made_count, tried, survived, holes, unfinished;
} prover;

// A schema only comes close to the edited code, so a hole is shown in a build of its
// own.
static bool is_hole(prover *self, const char *code, const test_case *witness) {
    block edited = *self->exercise->solution;
    edited.body = (char *)code;
    const char *name = pooled("why/%s-survivor", self->exercise->name);
    compilation job = grader_start_unit(self->grader, self->exercise, &edited, name);
    if (!compile_finish(&job, NULL))
        return false;
    runner_client unit = runner_client_open(self->grader, name);
    bool hole = !subject_passes(self->trial.plan, &unit.subject, witness);
    for (size_t i = 0; hole && i < self->usual.count; i++)
        hole =
            subject_passes(self->trial.plan, &unit.subject, self->usual.items[i].test);
    json_t *broken = hole ? rules_check_run(self->exercise, &unit.subject) : NULL;
    hole &= !broken;
    json_decref(broken);
    runner_client_close(&unit);
    return hole;
}

static void report_hole(prover *self, const mutant *survivor,
                        const test_case *witness) {
    const syntax *tree = &self->trial.tree;
    const char *code = mutant_apply(&self->trial.list, survivor);
    if (self->holes >= MOST_SHOWN || (self->holes && !strcmp(code, self->last_hole)) ||
        !is_hole(self, code, witness))
        return;
    self->holes++;
    self->last_hole = code;
    int line = edit_line(tree, &self->trial.list.edits[survivor->chosen[0].edit]);
    text question = {0};
    text_add_json(&question, witness->question);
    show(RED "%s:%d: %s" PLAIN ": the cases miss this edit\n",
         self->exercise->solution->path, line, self->exercise->name);
    for (line = tree->first_line; line < self->exercise->solution->closing_line;
         line++) {
        const char *old = code_line(tree->code, tree->first_line, line);
        const char *new = code_line(code, tree->first_line, line);
        if (strcmp(old, new) != 0)
            show("    - %s\n    + %s\n", old, new);
    }
    show("  It fails on this case of the class %s: %s\n", witness->class->name,
         question.data);
    text_free(&question);
}

// Another seed's cases, and neighbours of the usual ones. A neighbour that the model
// fails lies outside what the exercise asks.
static void make_further_cases(prover *self, const batch *usual) {
    test_plan other = *self->trial.plan;
    other.seed++;
    for (int near = 0; near < 2; near++) {
        long values = 0;
        for (size_t i = 0; i < MORE_CASES && values < MORE_VALUES; i++) {
            test_case next =
                near ? neighbour_of(&other, &usual->tests[i % usual->count], i, true)
                     : plan_case(&other, i);
            trial_case one = next.question ? trial_case_of(&next) : (trial_case){0};
            values += one.values;
            if (one.test && (!near || trial_passes(&self->trial, (mutant){0}, one)))
                *APPEND(self->made, self->made_count) = next;
            else
                test_case_free(&next);
        }
    }
    trial_cases_add(&self->further, self->made, self->made_count);
}

static void try_mutants(prover *self, const batch *usual) {
    trial *trial = &self->trial;
    mutants left = {0};
    for (size_t i = 0; i < trial->list.mutants.count; i++) {
        const mutant *one = &trial->list.mutants.items[i];
        if (one->cost <= MOST_COST && trial_holds(trial, one))
            *APPEND(left.items, left.count) = *one;
    }
    self->tried = left.count;
    // Equivalent edits pass everything, which is slow. So only those that a further
    // case catches go on to the rest of the usual ones.
    trial_cases first = {self->usual.items, 0};
    for (long values = 0; first.count < self->usual.count && values < FIRST_VALUES;)
        values += first.items[first.count++].values;
    trial_sift_all(trial, &left, &first, NULL);
    if (left.count)
        make_further_cases(self, usual);
    for (size_t i = 0; i < self->further.count && left.count; i++) {
        mutants caught = {0};
        trial_sift(trial, &left, self->further.items[i], &caught);
        trial_sift_all(trial, &caught, &self->usual, NULL);
        for (size_t k = 0; k < caught.count; k++)
            report_hole(self, &caught.items[k], self->further.items[i].test);
        free(caught.items);
    }
    self->survived = left.count;
    self->unfinished = trial->effort <= 0;
    free(left.items);
}

static void prove_exercise(prover *self) {
    test_plan plan = exercise_plan(self->grader->course, self->exercise);
    batch usual = batch_make(&plan, 0);
    trial_cases_add(&self->usual, usual.tests, usual.count);
    for (size_t i = 1; i < self->usual.count; i++) { // the smallest meets every mutant
        trial_case next = self->usual.items[i];
        if (next.values < self->usual.items[0].values)
            self->usual.items[i] = self->usual.items[0], self->usual.items[0] = next;
    }
    self->trial = (trial){&plan, .effort = EFFORT};
    bool built = trial_open(&self->trial, self->grader, self->exercise,
                            self->exercise->solution, EDITS_NARROWER);
    if (built)
        trial_measure_fuel(&self->trial, &self->usual);
    if (!built || !trial_passes(&self->trial, (mutant){0}, self->usual.items[0])) {
        show(RED "%s" PLAIN ": the solution does not pass as a schema\n",
             self->exercise->name);
        self->holes++;
    } else {
        try_mutants(self, &usual);
    }
    trial_close(&self->trial);
    for (size_t i = 0; i < self->made_count; i++)
        test_case_free(&self->made[i]);
    free(self->made);
    free(self->usual.items);
    free(self->further.items);
    batch_free(&usual);
    plan_close(&plan);
    pool_release();
}

int prove_edits(grader *grader) {
    const course *course = grader->course;
    const exercise *chosen = course_chosen(course);
    prover sum = {0};
    for (size_t i = 0; i < course->book.exercise_count; i++) {
        const exercise *next = &course->book.exercises[i];
        if ((chosen && next != chosen) || !course_includes(course, next->chapter) ||
            !exercise_takes_cases(next))
            continue;
        prover one = {grader, next, .tried = 0};
        prove_exercise(&one);
        if (one.unfinished)
            show("%s: its cases are too large for every edit to be tried.\n",
                 next->name);
        fflush(stdout);
        sum.tried += one.tried, sum.survived += one.survived, sum.holes += one.holes;
    }
    text trouble = {0};
    if (grader->trouble.length) {
        grader_take_trouble(grader, &trouble);
        die("%s", trouble.data);
    }
    show("%zu edits to the solutions. No case tells %zu of them from the original. "
         "Holes: "
         "%zu.\n",
         sum.tried, sum.survived, sum.holes);
    return sum.holes > 0;
}
