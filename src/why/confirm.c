#include "src/why/confirm.h"

#include <string.h>

#include "src/tutor/rules.h"

enum { LEAST_SMALL_CASES = 20, SMALL_LIMIT = 1000 };

// Another seed's cases, or as many of them as can be made with small numbers.
static batch fresh_cases(const test_plan *usual, bool only_small) {
    test_plan other = *usual;
    other.seed++;
    other.limit = only_small && other.limit > SMALL_LIMIT ? SMALL_LIMIT : other.limit;
    other.classes = pool_keep(must_alloc(usual->class_count, sizeof *other.classes));
    other.class_count = 0;
    for (size_t i = 0; i < usual->class_count; i++)
        if (usual->classes[i]->least_limit <= other.limit)
            other.classes[other.class_count++] = usual->classes[i];
    other.total = other.count * other.class_count;
    return batch_make(&other, 0);
}

static bool takes_too_many_steps(subject *code) {
    json_t *question = rules_question();
    outcome seen = subject_ask_one(code, question, RUN_NORMAL);
    bool too_many = seen.fault && strcmp(seen.fault, "rule") == 0;
    outcome_free(&seen);
    json_decref(question);
    return too_many;
}

// Switching off a sweep's test leaves a double loop, which is right but is no repair.
static bool spoils_cost(const inquiry *asked, subject *edited) {
    if (!rules_limit_steps(asked->exercise) || !takes_too_many_steps(edited))
        return false;
    runner_client own = runner_client_open(asked->grader, asked->exercise->name);
    bool was_within = !takes_too_many_steps(&own.subject);
    runner_client_close(&own);
    return was_within;
}

bool confirm(confirmer *self, const repair *candidate, trial_cases *cases,
             size_t most) {
    const inquiry *asked = self->asked;
    block edited = *asked->code;
    edited.body = (char *)candidate->code;
    const char *name =
        pooled("why/%s-edited-%d", asked->exercise->name, ++self->builds);
    compilation job = grader_start_unit(asked->grader, asked->exercise, &edited, name);
    batch *fresh = candidate->only_small ? &self->small : &self->fresh;
    if (!fresh->tests) // while the compiler runs
        *fresh = fresh_cases(asked->plan, candidate->only_small);
    if (!compile_finish(&job, NULL))
        return false;
    runner_client unit = runner_client_open(asked->grader, name);
    size_t known = cases->count < most ? cases->count : most, passed = 0;
    bool passes = candidate->only_small ||
                  subject_passes(asked->plan, &unit.subject, asked->failing);
    for (size_t i = 0; passes && i < known + fresh->count; i++) {
        trial_case next =
            i < known ? cases->items[i] : trial_case_of(&fresh->tests[i - known]);
        if (candidate->only_small && next.large)
            continue;
        passes = subject_passes(asked->plan, &unit.subject, next.test);
        passed += passes;
        if (!passes && i >= known)
            trial_cases_add(cases, next.test, 1);
    }
    passes = passes && !spoils_cost(asked, &unit.subject);
    runner_client_close(&unit);
    return passes && (!candidate->only_small || passed >= LEAST_SMALL_CASES);
}
