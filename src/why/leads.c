#include "src/why/leads.h"

#include <stdlib.h>

enum { MOST_SURVEYED = 400, MOST_CANDIDATES = 700 };

// Beyond its share of the cases: a true repair seldom breaks one, and an unlikely edit
// must do clearly better than a likely one.
#define FOR_BREAKING 0.03
#define FOR_COST 0.015

static bool is_simpler(trial_case a, trial_case b) {
    return a.large != b.large ? b.large : a.values < b.values;
}

static void add_failing(sample *made, trial_case next) {
    size_t place = made->failing_count;
    made->failing_count += made->failing_count < SAMPLE;
    for (; place > 0 && is_simpler(next, made->failing[place - 1]); place--)
        if (place < SAMPLE)
            made->failing[place] = made->failing[place - 1];
    if (place < SAMPLE)
        made->failing[place] = next;
}

// Small failing cases show one fault at a time, and passing ones that have caught
// mutants show new faults best.
sample sample_take(trial *trial, const trial_cases *cases, const mutant *from) {
    sample made = {0};
    size_t asked = 0, failed = 0;
    for (; asked < cases->count && trial->effort > 0 && failed < 3 * SAMPLE &&
           (asked < MOST_SURVEYED || !failed);
         asked++) {
        trial_case next = cases->items[asked];
        if (!trial_passes(trial, *from, next))
            add_failing(&made, next), failed++;
        else if (made.passing_count < SAMPLE)
            made.passing[made.passing_count++] = next;
    }
    made.share = asked ? (double)failed / (double)asked : 0;
    return made;
}

// Adds to the score of each that fails, and drops those that reach the bound.
static void score(trial *trial, mutants *left, double *scores, trial_case one,
                  double weight, double bound) {
    bool passes[MOST_CANDIDATES];
    trial_ask(trial, *left, one, passes);
    size_t kept = 0;
    for (size_t i = 0; i < left->count; i++) {
        left->items[kept] = left->items[i];
        scores[kept] = scores[i] + (passes[i] ? 0 : weight);
        kept += scores[kept] < bound;
    }
    left->count = kept;
}

size_t leads_choose(trial *trial, mutants candidates, const sample *cases,
                    mutant *leads, size_t most) {
    if (!candidates.count)
        return 0;
    mutants_sort(candidates);
    if (candidates.count > MOST_CANDIDATES)
        candidates.count = MOST_CANDIDATES;
    double scores[MOST_CANDIDATES] = {0}, bound = cases->share * 0.999;
    // Code that also overflows passes large cases by luck, which any edit may change.
    for (size_t i = 0; i < cases->passing_count; i++)
        if (!cases->passing[i].large || cases->failing[0].large)
            score(trial, &candidates, scores, cases->passing[i],
                  (1 - cases->share) / (double)cases->passing_count + FOR_BREAKING,
                  bound);
    for (size_t i = 0; i < cases->failing_count; i++)
        score(trial, &candidates, scores, cases->failing[i],
              cases->share / (double)cases->failing_count, bound);
    for (size_t i = 0; i < candidates.count; i++)
        scores[i] += cases->share * FOR_COST * candidates.items[i].cost;
    size_t count = 0;
    for (; count < most && count < candidates.count; count++) {
        size_t best = 0;
        for (size_t i = 1; i < candidates.count; i++)
            best = scores[i] < scores[best] ? i : best;
        leads[count] = candidates.items[best];
        scores[best] = 1e9;
    }
    return count;
}

bool lead_mends_many(trial *trial, const mutant *lead, const trial_cases *cases) {
    size_t failing = 0, mended = 0;
    for (size_t i = 0; i < cases->count && trial->effort > 0; i++) {
        bool passes[2];
        trial_ask(trial, (mutants){(mutant[]){{.count = 0}, *lead}, 2}, cases->items[i],
                  passes);
        failing += !passes[0];
        mended += !passes[0] && passes[1];
    }
    return mended > 1 && 5 * mended >= 2 * failing;
}
