#include "src/why/confirm.h"

// Fewer would say little.
enum { LEAST_SMALL_CASES = 60 };

bool confirm(confirmer *self, const repair *candidate, trial_cases *cases,
             size_t most) {
    const inquiry *asked = self->asked;
    block edited = *asked->code;
    edited.body = (char *)candidate->code;
    const char *name =
        pooled("why/%s-edited-%d", asked->exercise->name, ++self->builds);
    compilation job = grader_start_unit(asked->grader, asked->exercise, &edited, name);
    if (!self->fresh.tests) { // while the compiler runs
        test_plan other = *asked->plan;
        other.seed++;
        self->fresh = batch_make(&other, 0);
    }
    if (!compile_finish(&job, NULL))
        return false;
    runner_client unit = runner_client_open(asked->grader, name);
    size_t known = cases->count < most ? cases->count : most, passed = 0;
    bool passes = true;
    for (size_t i = 0; passes && i < known + self->fresh.count; i++) {
        trial_case next =
            i < known ? cases->items[i] : trial_case_of(&self->fresh.tests[i - known]);
        if (candidate->only_small && next.large)
            continue;
        passes = subject_passes(asked->plan, &unit.subject, next.test);
        passed += passes;
        if (!passes && i >= known)
            trial_cases_add(cases, next.test, 1);
    }
    runner_client_close(&unit);
    return passes && (!candidate->only_small || passed >= LEAST_SMALL_CASES);
}
