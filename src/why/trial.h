// Puts cases to the mutants of one piece of code, and counts what that costs.
#ifndef WHY_TRIAL_H
#define WHY_TRIAL_H

#include "oracle/engine/grade.h"
#include "src/tutor/runner_client.h"
#include "src/why/edit.h"

typedef struct {
    const test_case *test; // with no `expected`, it runs the harness's rule
    long values;           // in its question and its answer
    bool large;            // its question has a number of more than four digits
    const outcome *wanted; // to be matched in place of the right answer; or NULL
} trial_case;

// Cases that have caught a mutant move to the front, as they will catch others.
typedef struct {
    trial_case *items; // for free()
    size_t count;
} trial_cases;

trial_case trial_case_of(const test_case *test);
void trial_cases_add(trial_cases *cases, const test_case *tests, size_t count);

typedef struct {
    const test_plan *plan;
    syntax tree;
    edit_list list;
    runner_client schema;
    long effort; // what is left
    long fuel_per_value;
} trial;

// False if libclang or the compiler cannot manage the code. Close it either way.
bool trial_open(trial *self, grader *grader, const exercise *exercise,
                const block *code, unsigned groups);
void trial_close(trial *self);
// Lets a mutant take a few times as many steps as the code itself, if that is many.
void trial_measure_fuel(trial *self, const trial_cases *cases);

// Whether the schema holds all of a mutant's edits.
bool trial_holds(const trial *self, const mutant *mutant);
// False if it cannot make the edits of both at once.
bool trial_join(const trial *self, const mutant *a, const mutant *b, mutant *both);

// Once the effort is spent, every mutant fails.
void trial_ask(trial *self, mutants some, trial_case one, bool *passes);
bool trial_passes(trial *self, mutant one, trial_case asked);
// These keep the mutants that pass, in order, and add the rest to `failed` unless that
// is NULL.
void trial_sift(trial *self, mutants *some, trial_case one, mutants *failed);
void trial_sift_all(trial *self, mutants *some, trial_cases *cases, mutants *failed);
// Sets the flag, by node, of each site that a mutant reaches on a case.
void trial_reach(trial *self, const mutant *mutant, trial_case one, bool *reached);

// For edited code in a build of its own.
bool subject_passes(const test_plan *plan, subject *code, const test_case *test);

#endif
