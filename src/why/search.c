#include "src/why/search.h"

#include <stdlib.h>
#include <string.h>

#include "src/why/confirm.h"
#include "src/why/known.h"
#include "src/why/leads.h"

// Effort is counted and not timed, so that one input gives one report.
enum {
    SINGLES_EFFORT = 700000, // in each build
    FIRST_EFFORT = 150000,   // for strings of slips
    LATER_EFFORT = 250000,   // for strings of edits, in each build after that
    PAIRS_EFFORT = 700000,
    LEAD_EFFORT = 400000,
    RESERVE = 300000,
    MOST_BUILDS = 4,
    MOST_CONFIRMATIONS = 10,
    MOST_LONE_BUILDS = 5,
    MOST_STEPS = 5,
    LEAST_COST = 14,
    NEARLY_AS_LIKELY = 3,
    UNLIKELY = 22,
    TWO_SLIPS = 30,
    MOST_PAIR_COST = 38,
    MOST_COST = 76, // longer strings of edits rewrite the code, and blame any line
    MOST_PARTIAL_COST = 60,
    WIDTH = 3,
    PART = 512, // mutants at a time, so that the search can end early
    FIRST_CASES = 60,
    FEW = 4,
};

typedef struct {
    const inquiry *asked;
    trial trial;
    trial_cases cases;
    confirmer confirmer;
    repair so_far;  // the edits of earlier builds; with its code, the result
    repair slips;   // a string of slips, to use unless one omission does as well
    repair partial; // the first that left only large cases failing
    mutant best;    // the best lead of this build
    long allowance; // effort for strings of edits
    long reserve;   // effort that is kept for running a promising mutant on every case
} search;

static bool tells_more(change a, change b) {
    return a.doubt != b.doubt ? a.doubt < b.doubt : a.line < b.line;
}

static repair repair_with(const search *self, const mutant *more) {
    repair made = self->so_far;
    for (size_t i = 0; i < more->count; i++) {
        const edit *one = &self->trial.list.edits[more->chosen[i].edit];
        if (one->incidental)
            continue;
        change next = {edit_line(&self->trial.tree, one), one->kind,
                       one->cost < UNLIKELY ? 0 : 1 + (one->kind == EDIT_GUARD)};
        size_t place = made.count++;
        for (; place > 0 && tells_more(next, made.changes[place - 1]); place--)
            made.changes[place] = made.changes[place - 1];
        made.changes[place] = next;
    }
    made.cost += more->cost;
    made.code = mutant_apply(&self->trial.list, more);
    return made;
}

static bool try_repair(search *self, const mutant *candidate) {
    if (self->confirmer.builds >= MOST_CONFIRMATIONS) {
        self->trial.effort = 0;
        return false;
    }
    repair made = repair_with(self, candidate);
    bool passes =
        confirm(&self->confirmer, &made, &self->cases,
                trial_holds(&self->trial, candidate) ? FIRST_CASES : SIZE_MAX);
    if (passes)
        self->so_far = made;
    return passes;
}

// Code that has a slip and also overflows may need a long repair. The slip is still
// known by its mending every small case.
static void note_partial(search *self, const mutant *lead, const sample *cases) {
    if (self->partial.code || !cases->failing_count || !cases->failing[0].large ||
        trial_case_of(self->asked->failing).large || self->trial.effort <= 0 ||
        self->so_far.cost + lead->cost > MOST_PARTIAL_COST)
        return;
    self->partial = repair_with(self, lead);
    self->partial.only_small = true;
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
        mutants alone = {&less, 1};
        trial_sift_all(&self->trial, &alone, &self->cases, NULL);
        whole = alone.count ? less : whole;
    }
    return whole;
}

static int first_line_of(const trial *trial, const mutant *one) {
    return edit_line(&trial->tree, &trial->list.edits[one->chosen[0].edit]);
}

// Two lines that disagree can be mended at either. A named mistake is help enough, so
// then it takes less to cast doubt.
static int rival_line(search *self, mutants others, const mutant *found) {
    int most_cost = found->cost + (self->asked->named ? NEARLY_AS_LIKELY : 0);
    mutant room[FEW];
    mutants rivals = {room, 0};
    for (size_t i = 0; i < others.count && rivals.count < FEW; i++) {
        const mutant *other = &others.items[i];
        if (other->cost <= most_cost && other->count == 1 &&
            first_line_of(&self->trial, other) != self->so_far.changes[0].line)
            room[rivals.count++] = *other;
    }
    trial_sift_all(&self->trial, &rivals, &self->cases, NULL);
    return rivals.count ? first_line_of(&self->trial, &room[0]) : 0;
}

// The likeliest that passes every case, if one does. A few are run on all the cases at
// a time, since many may pass.
static bool confirm_any(search *self, mutants some, mutants *helpful) {
    trial_cases first = self->cases;
    first.count = first.count < FIRST_CASES ? first.count : FIRST_CASES;
    trial_sift_all(&self->trial, &some, &first, helpful);
    for (size_t i = 0; i < some.count; i += FEW) {
        mutants few = {some.items + i, some.count - i < FEW ? some.count - i : FEW};
        if (self->trial.effort > 0 && self->trial.effort < RESERVE)
            self->trial.effort += self->reserve, self->reserve = 0;
        trial_sift_all(&self->trial, &few, &self->cases, helpful);
        for (size_t k = 0; k < few.count; k++) {
            mutant least = without_needless(self, few.items[k]);
            if (!try_repair(self, &least))
                continue;
            mutants others = {some.items + i, some.count - i};
            if (self->so_far.count == 1)
                self->so_far.rival_line = rival_line(self, others, &least);
            return true;
        }
    }
    return false;
}

// Tries each further edit that `target` reaches. Those that mend that case, but not all
// cases, go to `helpful`.
static bool try_edits(search *self, const mutant *from, trial_case target,
                      mutants *helpful) {
    trial *trial = &self->trial;
    bool *reached = pool_keep(must_alloc(trial->tree.count, sizeof *reached));
    trial_reach(trial, from, target, reached);
    mutant *part = pool_keep(must_alloc(PART, sizeof *part));
    mutants all = trial->list.mutants;
    bool found = false;
    for (size_t i = 0; i < all.count && trial->effort > 0 && !found;) {
        mutants some = {part, 0};
        for (; i < all.count && some.count < PART; i++)
            some.count +=
                self->so_far.cost + from->cost + all.items[i].cost <= MOST_COST &&
                trial_join(trial, from, &all.items[i], &part[some.count]) &&
                is_reached(trial, &all.items[i], reached);
        trial_sift(trial, &some, target, NULL);
        found = confirm_any(self, some, helpful);
    }
    return found;
}

// Two faults take two edits, and the first can be known by mending many cases.
static bool explore(search *self, const mutant *from, int steps, size_t width) {
    bool given = !steps && !self->so_far.count;
    sample cases = given ? (sample){0} : sample_take(&self->trial, &self->cases, from);
    trial_case target = given ? trial_case_of(self->asked->failing) : cases.failing[0];
    note_partial(self, from, &cases);
    mutants helpful = {0};
    bool found = target.test && try_edits(self, from, target, &helpful);
    if (!steps && self->trial.effort > self->allowance)
        self->trial.effort = self->allowance;
    mutant leads[WIDTH];
    size_t count = 0;
    if (!found && steps + 1 < MOST_STEPS && !self->slips.code) {
        if (given)
            cases = sample_take(&self->trial, &self->cases, from);
        count = leads_choose(&self->trial, helpful, &cases, leads, width);
    }
    free(helpful.items);
    if (count && !steps)
        self->best = leads[0];
    for (size_t i = 0; i < count && !found && self->trial.effort > 0; i++)
        found = explore(self, &leads[i], steps + 1, 1);
    return found;
}

// Two slips may hide each other, so that neither edit alone mends a single case.
static bool try_pairs(search *self) {
    trial *trial = &self->trial;
    trial->effort = PAIRS_EFFORT;
    mutants all = trial->list.mutants,
            some = {pool_keep(must_alloc(PART, sizeof(mutant))), 0};
    for (int cost = 0; cost <= MOST_PAIR_COST; cost++) {
        for (const mutant *a = all.items;
             a < all.items + all.count && 2 * a->cost <= cost; a++) {
            for (const mutant *b = a + 1;
                 b < all.items + all.count && a->cost + b->cost <= cost; b++) {
                some.count += a->cost + b->cost == cost && trial_holds(trial, a) &&
                              trial_join(trial, a, b, &some.items[some.count]);
                if (some.count < PART)
                    continue;
                if (confirm_any(self, some, NULL))
                    return true;
                if (trial->effort <= 0)
                    return false;
                some.count = 0;
            }
        }
    }
    return confirm_any(self, some, NULL);
}

// A field's type, or a helper's, cannot be switched while the code runs.
static bool try_lone_edits(search *self) {
    const edit_list *list = &self->trial.list;
    mutant all = {0};
    for (size_t i = 0, builds = 0; i < list->mutants.count; i++) {
        const mutant *one = &list->mutants.items[i];
        const edit *first = &list->edits[one->chosen[0].edit];
        if (first->site || !strstr(first->replacement, "int64_t"))
            continue;
        if (all.count < MOST_CHOSEN)
            all.chosen[all.count++] = one->chosen[0];
        if (builds++ < MOST_LONE_BUILDS && try_repair(self, one))
            return true;
    }
    return all.count > 1 && try_repair(self, &all);
}

static bool try_known_mistakes(search *self) {
    mutant slip = {0};
    if (self->asked->named || !self->asked->failing->expected)
        return false;
    const char *title =
        find_slip_beside_mistake(self->asked, &self->trial, &self->cases, &slip);
    if (title) {
        self->so_far = repair_with(self, &slip);
        self->so_far.mistake_left = title;
    }
    return title != NULL;
}

static void favour_line(trial *trial, int line) {
    mutant *all = trial->list.mutants.items;
    for (size_t i = 0; i < trial->list.mutants.count; i++) {
        const edit *first = &trial->list.edits[all[i].chosen[0].edit];
        if (first->replacement && edit_line(&trial->tree, first) == line)
            all[i].cost -= 3;
    }
    mutants_sort(trial->list.mutants);
}

// Code may be beyond repair, and still show which line its failures depend on.
static void note_lead(search *self) {
    self->trial.effort = LEAD_EFFORT;
    if (self->best.count && !self->asked->named &&
        lead_mends_many(&self->trial, &self->best, &self->cases))
        self->so_far.lead_line = first_line_of(&self->trial, &self->best);
}

// Gives false when another build would not help.
static bool search_build(search *self, block *code, int build) {
    const inquiry *asked = self->asked;
    self->trial.effort = SINGLES_EFFORT;
    self->allowance = build ? LATER_EFFORT : FIRST_EFFORT;
    self->reserve = RESERVE;
    self->best = (mutant){0};
    if (!trial_open(&self->trial, asked->grader, asked->exercise, code,
                    asked->groups | (build ? EDITS_OMISSIONS | EDITS_WIDER : 0)))
        return false;
    trial_measure_fuel(&self->trial, &self->cases);
    favour_line(&self->trial, asked->marked_line);
    bool found = explore(self, &(mutant){0}, 0, build ? WIDTH : WIDTH - 1);
    // Two slips can make up for one omission, which is then the likelier fault.
    if (found && !build && self->so_far.cost >= TWO_SLIPS) {
        self->slips = self->so_far;
        self->so_far = (repair){0};
        return true;
    }
    if (found || self->slips.code)
        return false;
    if (!build)
        return !try_lone_edits(self);
    if (build == 1) {
        if (try_lone_edits(self) || try_known_mistakes(self) || try_pairs(self))
            return false;
        note_lead(self);
    }
    // A new build can edit what an edit has hidden.
    self->so_far = repair_with(self, &self->best);
    code->body = (char *)self->so_far.code;
    self->so_far.code = NULL;
    return self->best.count > 0 && self->so_far.cost + LEAST_COST <= MOST_COST;
}

repair find_repair(const inquiry *asked) {
    search self = {asked, .trial.plan = asked->plan, .confirmer.asked = asked};
    batch usual = batch_make(asked->plan, 0);
    trial_cases_add(&self.cases, asked->failing, 1);
    trial_cases_add(&self.cases, usual.tests, usual.count);
    block code = *asked->code;
    bool going = true;
    for (int build = 0; going && build < MOST_BUILDS; build++) {
        going = search_build(&self, &code, build);
        trial_close(&self.trial);
    }
    if (!self.so_far.code && self.slips.code)
        self.so_far = self.slips;
    if (!self.so_far.code && self.partial.code &&
        confirm(&self.confirmer, &self.partial, &self.cases, SIZE_MAX))
        self.so_far = self.partial;
    batch_free(&usual);
    batch_free(&self.confirmer.fresh);
    batch_free(&self.confirmer.small);
    free(self.cases.items);
    return self.so_far;
}
