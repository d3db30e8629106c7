#include "src/why/known.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/tutor/verdict.h"

enum { MOST_CASES = 150, MOST_COST = 18, EFFORT = 250000, MOST_VERDICTS = 3 };

// The cases, each wanting what the mistake makes of it. Those on which the code differs
// come first, and the smallest of them leads. None, if the mistake hangs or is not
// clearly nearer to right: an edit can also reach a mistake by spoiling a good line.
static trial_cases imitate(const inquiry *asked, trial *trial, const trial_cases *cases,
                           const mistake *known, outcome *outcomes) {
    runner_client unit = runner_client_open(asked->grader, known->name);
    trial_cases made = {0};
    bool hangs = false;
    size_t differing = 0, mended = 0, broken = 0;
    for (size_t i = 0; i < cases->count && i < MOST_CASES && !hangs; i++) {
        trial_case next = cases->items[i];
        outcomes[i] = subject_ask_one(&unit.subject, next.test->question, RUN_NORMAL);
        hangs = outcome_hangs(&outcomes[i]);
        next.wanted = &outcomes[i];
        *APPEND(made.items, made.count) = next;
        if (trial_passes(trial, (mutant){0}, next))
            continue;
        mended += outcome_passes(asked->plan, next.test, next.wanted);
        broken += trial_passes(trial, (mutant){0}, cases->items[i]);
        size_t place = next.values < made.items[0].values ? 0 : differing;
        memmove(&made.items[place + 1], &made.items[place], (i - place) * sizeof next);
        made.items[place] = next;
        differing++;
    }
    runner_client_close(&unit);
    made.count = hangs || mended <= 2 * broken + 1 ? 0 : made.count;
    return made;
}

// The tutor's own diagnosis has the last word.
static bool is_named(const inquiry *asked, const char *code, const mistake *known) {
    block edited = *asked->code;
    edited.body = (char *)code;
    grading_options how = {pooled("why/%s-slip", asked->exercise->name),
                           .no_warnings = true, .no_calls = true};
    json_t *verdict = verdict_on_exercise(asked->grader, asked->exercise, &edited, how);
    bool named = json_text_is(verdict, "mistake", strchr(known->name, '/') + 1);
    json_decref(verdict);
    return named;
}

static mutants slips_towards(const inquiry *asked, trial *trial,
                             const trial_cases *cases, const mistake *known) {
    trial->effort = EFFORT;
    outcome outcomes[MOST_CASES] = {0};
    trial_cases wanted = imitate(asked, trial, cases, known, outcomes);
    mutants left = {0};
    for (size_t i = 0; wanted.count && i < trial->list.mutants.count; i++) {
        const mutant *one = &trial->list.mutants.items[i];
        if (one->cost <= MOST_COST && trial_holds(trial, one))
            *APPEND(left.items, left.count) = *one;
    }
    trial_sift_all(trial, &left, &wanted, NULL);
    for (size_t i = 0; i < MOST_CASES; i++)
        outcome_free(&outcomes[i]);
    free(wanted.items);
    return left;
}

const char *find_slip_beside_mistake(const inquiry *asked, trial *trial,
                                     const trial_cases *cases, mutant *slip) {
    const exercise *exercise = asked->exercise;
    const char *title = NULL;
    if (!compile_mistakes(asked->grader, exercise))
        return NULL;
    for (size_t i = 0, verdicts = 0;
         i < exercise->mistake_count && !title && verdicts < MOST_VERDICTS; i++) {
        const mistake *known = &exercise->mistakes[i];
        mutants found = slips_towards(asked, trial, cases, known);
        if (found.count) {
            verdicts++;
            *slip = found.items[0];
            title = is_named(asked, mutant_apply(&trial->list, slip), known)
                        ? known->title
                        : NULL;
        }
        free(found.items);
    }
    return title;
}
