#include "src/why/search.h"

#include <stdlib.h>
#include <string.h>

#include "src/tutor/plans.h"

// Effort is counted and not timed, so that one input gives one report.
enum {
    FIRST_EFFORT = 25000, // for the slips
    LATER_EFFORT = 45000, // for each build after that
    MOST_BUILDS = 4,
    MOST_CONFIRMATIONS = 10,
    MOST_LONE_BUILDS = 5,
    SAMPLE = 20, // failing cases, and passing ones, that measure progress
    MOST_SURVEYED = 600,
    MOST_STEPS = 5,
    WIDTH = 3,
};

// A mutant that fails less often than the one that it was made from.
typedef struct {
    mutant mutant;
    double failing; // its share of the cases
} lead;

typedef struct {
    const inquiry *asked;
    trial trial;
    trial_cases cases;
    test_plan fresh_plan;
    batch usual, fresh;
    int confirmations;
    repair so_far; // the edits of earlier builds; with its code, the result
    lead best;     // of this build
} search;

static void add_changes(search *self, const mutant *made) {
    for (size_t i = 0; i < made->count; i++) {
        const edit *one = &self->trial.list.edits[made->chosen[i].edit];
        self->so_far.changes[self->so_far.count++] =
            (change){edit_line(&self->trial.tree, one), one->kind};
    }
}

// A schema only comes close to the edited code, and the usual cases are few.
static bool confirm(search *self, const mutant *candidate) {
    const inquiry *asked = self->asked;
    if (self->confirmations++ >= MOST_CONFIRMATIONS) {
        self->trial.effort = 0;
        return false;
    }
    block edited = *asked->code;
    edited.body = (char *)mutant_apply(&self->trial.list, candidate);
    const char *name =
        pooled("why/%s-edited-%d", asked->exercise->name, self->confirmations);
    compilation job = grader_start_unit(asked->grader, asked->exercise, &edited, name);
    if (!self->fresh.tests) {
        self->fresh = batch_make(&self->fresh_plan, 0); // while the compiler runs
        trial_cases_add(&self->cases, self->fresh.tests, self->fresh.count);
    }
    bool passes = compile_finish(&job, NULL);
    runner_client unit = runner_client_open(asked->grader, name);
    for (size_t i = 0; passes && i < self->cases.count; i++) {
        const test_case *test = self->cases.items[i].test;
        outcome seen = unit.subject.ask(&unit.subject, test->question, 0, RUN_NORMAL);
        passes = outcome_passes(asked->plan, test, &seen);
        outcome_free(&seen);
    }
    runner_client_close(&unit);
    if (passes) {
        add_changes(self, candidate);
        self->so_far.code = edited.body;
    }
    return passes;
}

static bool join(const trial *trial, const mutant *a, const mutant *b, mutant *both) {
    if (a->count + b->count > MOST_CHOSEN || !trial_holds(trial, b))
        return false;
    *both = *a;
    both->cost += b->cost;
    for (size_t k = 0; k < b->count; k++) {
        for (size_t i = 0; i < a->count; i++)
            if (!edits_compatible(&trial->list.edits[a->chosen[i].edit],
                                  &trial->list.edits[b->chosen[k].edit]))
                return false;
        both->chosen[both->count++] = b->chosen[k];
    }
    return true;
}

static bool is_reached(const trial *trial, const mutant *more, const bool *reached) {
    for (size_t i = 0; i < more->count; i++)
        if (reached[trial->list.edits[more->chosen[i].edit].site->id])
            return true;
    return false;
}

// An edit that later ones have made needless would point at an innocent line.
static mutant without_needless(search *self, mutant whole) {
    for (size_t i = whole.count; whole.count > 1 && i-- > 0;) {
        mutant less = whole;
        memmove(&less.chosen[i], &less.chosen[i + 1],
                (--less.count - i) * sizeof less.chosen[0]);
        if (trial_passes_all(&self->trial, &less, &self->cases, SIZE_MAX))
            whole = less;
    }
    return whole;
}

// Tries each further edit that `target` reaches. Those that mend that case, but not all
// cases, go to `helpful`.
static bool try_edits(search *self, const mutant *from, trial_case target,
                      edit_list *helpful) {
    trial *trial = &self->trial;
    bool *reached = pool_keep(must_alloc(trial->tree.count, sizeof *reached));
    trial_reach(trial, from, target, reached);
    for (size_t i = 0; i < trial->list.mutant_count && trial->effort > 0; i++) {
        const mutant *more = &trial->list.mutants[i];
        mutant both;
        if (!join(trial, from, more, &both) || !is_reached(trial, more, reached) ||
            !trial_passes(trial, &both, target))
            continue;
        if (!trial_passes_all(trial, &both, &self->cases, SIZE_MAX)) {
            *APPEND(helpful->mutants, helpful->mutant_count) = both;
            continue;
        }
        both = without_needless(self, both);
        if (confirm(self, &both))
            return true;
    }
    return false;
}

typedef struct {
    trial_case failing[SAMPLE], passing[SAMPLE];
    size_t failing_count, passing_count;
    double share; // of the cases that fail
} sample;

// Small failing cases show one fault at a time, and passing ones that have caught
// mutants show new faults best.
static sample take_sample(search *self, const mutant *from) {
    sample made = {0};
    size_t asked = 0, failed = 0;
    for (; asked < self->cases.count && self->trial.effort > 0 &&
           (failed < 3 * SAMPLE && (asked < MOST_SURVEYED || !failed));
         asked++) {
        trial_case next = self->cases.items[asked];
        if (trial_passes(&self->trial, from, next)) {
            if (made.passing_count < SAMPLE)
                made.passing[made.passing_count++] = next;
            continue;
        }
        failed++;
        size_t place = made.failing_count;
        made.failing_count += made.failing_count < SAMPLE;
        for (; place > 0 && made.failing[place - 1].values > next.values; place--)
            if (place < SAMPLE)
                made.failing[place] = made.failing[place - 1];
        if (place < SAMPLE)
            made.failing[place] = next;
    }
    made.share = asked ? (double)failed / (double)asked : 0;
    return made;
}

// The share of cases that a mutant would fail, or 1 once it is clearly over `bound`.
static double estimate(search *self, const mutant *next, const sample *cases,
                       double bound) {
    double share = 0;
    for (size_t i = 0; i < cases->passing_count && share < bound; i++)
        if (!trial_passes(&self->trial, next, cases->passing[i]))
            share += (1 - cases->share) / (double)cases->passing_count + 0.03;
    for (size_t i = 0; i < cases->failing_count && share < bound; i++)
        if (!trial_passes(&self->trial, next, cases->failing[i]))
            share += cases->share / (double)cases->failing_count;
    return share < bound ? share : 1;
}

static size_t choose_leads(search *self, const edit_list *helpful, const sample *cases,
                           lead leads[WIDTH]) {
    size_t count = 0;
    for (size_t i = 0; i < helpful->mutant_count && self->trial.effort > 0; i++) {
        const mutant *next = &helpful->mutants[i];
        // A less likely edit must do clearly better.
        double handicap = cases->share * 0.01 * (next->cost - helpful->mutants[0].cost);
        double bound =
            count == WIDTH ? leads[WIDTH - 1].failing - handicap : cases->share * 0.99;
        double share = estimate(self, next, cases, bound);
        if (share >= 1)
            continue;
        size_t place = count < WIDTH ? count++ : WIDTH - 1;
        for (; place > 0 && leads[place - 1].failing > share + handicap; place--)
            leads[place] = leads[place - 1];
        leads[place] = (lead){*next, share + handicap};
    }
    return count;
}

// Two faults take two edits, and the first can be known by mending many cases.
static bool explore(search *self, const mutant *from, int steps, size_t width) {
    edit_list helpful = {0};
    sample cases = steps ? take_sample(self, from) : (sample){0};
    bool given = !steps && !self->so_far.count;
    if (!steps && !given)
        cases = take_sample(self, from);
    trial_case target = cases.failing[0];
    if (given) {
        trial_cases one = {0};
        trial_cases_add(&one, self->asked->failing, 1);
        target = one.items[0];
        free(one.items);
    }
    bool found = target.test && try_edits(self, from, target, &helpful);
    lead leads[WIDTH];
    size_t count = 0;
    if (!found && steps + 1 < MOST_STEPS) {
        if (given)
            cases = take_sample(self, from);
        count = choose_leads(self, &helpful, &cases, leads);
    }
    edits_free(&helpful);
    if (count && !steps)
        self->best = leads[0];
    for (size_t i = 0; i < count && i < width && !found && self->trial.effort > 0; i++)
        found = explore(self, &leads[i].mutant, steps + 1,
                        width > 1 ? width - 1 - (i > 0 && width > 2) : 1);
    return found;
}

// A field's type, or a helper's, cannot be switched while the code runs.
static bool try_lone_edits(search *self) {
    const edit_list *list = &self->trial.list;
    mutant all = {0};
    for (size_t i = 0, builds = 0; i < list->mutant_count; i++) {
        const mutant *one = &list->mutants[i];
        const edit *first = &list->edits[one->chosen[0].edit];
        if (first->site || !strstr(first->replacement, "int64_t"))
            continue;
        if (all.count < MOST_CHOSEN)
            all.chosen[all.count++] = one->chosen[0];
        if (builds++ < MOST_LONE_BUILDS && confirm(self, one))
            return true;
    }
    return all.count > 1 && confirm(self, &all);
}

static void favour_line(trial *trial, int line) {
    mutant *mutants = trial->list.mutants;
    for (size_t i = 0; i < trial->list.mutant_count; i++) {
        const edit *first = &trial->list.edits[mutants[i].chosen[0].edit];
        if (first->replacement && edit_line(&trial->tree, first) == line)
            mutants[i].cost -= 3;
    }
    trial_sort(trial);
}

repair find_repair(const inquiry *asked) {
    search self = {
        .asked = asked, .trial.plan = asked->plan, .fresh_plan = *asked->plan};
    self.fresh_plan.seed += 7919;
    self.usual = batch_make(asked->plan, 0);
    trial_cases_add(&self.cases, asked->failing, 1);
    trial_cases_add(&self.cases, self.usual.tests, self.usual.count);
    block code = *asked->code;
    bool going = true;
    for (int build = 0; going && build < MOST_BUILDS; build++) {
        unsigned groups =
            asked->groups | EDITS_SLIPS | (build ? EDITS_OMISSIONS | EDITS_WIDER : 0);
        self.trial.effort = build ? LATER_EFFORT : FIRST_EFFORT;
        self.best = (lead){0};
        going = trial_open(&self.trial, asked->grader, asked->exercise, &code, groups);
        if (going)
            favour_line(&self.trial, asked->marked_line);
        going = going && !explore(&self, &(mutant){0}, 0, build ? WIDTH : 1) &&
                (build || !try_lone_edits(&self));
        // A new build can edit what an edit has hidden.
        if (going && build) {
            going = self.best.mutant.count > 0;
            add_changes(&self, &self.best.mutant);
            code.body = (char *)mutant_apply(&self.trial.list, &self.best.mutant);
        }
        trial_close(&self.trial);
    }
    batch_free(&self.usual);
    batch_free(&self.fresh);
    free(self.cases.items);
    return self.so_far;
}
