// Puts cases to the mutants of one piece of code, and counts what that costs.
#ifndef WHY_TRIAL_H
#define WHY_TRIAL_H

#include "oracle/engine/grade.h"
#include "src/tutor/runner_client.h"
#include "src/why/edit.h"

typedef struct {
    const test_case *test;
    long values; // in its question and its answer
} trial_case;

// Cases that have caught a mutant move to the front, as they will catch others.
typedef struct {
    trial_case *items; // for free()
    size_t count;
} trial_cases;

void trial_cases_add(trial_cases *cases, const test_case *tests, size_t count);

typedef struct {
    const test_plan *plan;
    syntax tree;
    edit_list list;
    runner_client schema;
    long effort; // what is left; a small question costs 1
} trial;

// False if libclang or the compiler cannot manage the code. Close it either way.
bool trial_open(trial *self, grader *grader, const exercise *exercise,
                const block *code, unsigned groups);
void trial_close(trial *self);
// Puts the mutants in order, the likeliest first.
void trial_sort(trial *self);

// Whether the schema holds all of a mutant's edits.
bool trial_holds(const trial *self, const mutant *mutant);
bool trial_passes(trial *self, const mutant *mutant, trial_case one);
// Whether it passes the first `most` cases. If not, the one that it fails moves to the
// front.
bool trial_passes_all(trial *self, const mutant *mutant, trial_cases *cases,
                      size_t most);
// Sets the flag, by node, of each site that a mutant reaches on a case.
void trial_reach(trial *self, const mutant *mutant, trial_case one, bool *reached);

#endif
