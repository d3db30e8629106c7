#include "src/why/trial.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/why/schema.h"

enum {
    VALUES_PER_EFFORT = 16,
    FAULT_EFFORT = 80, // it costs a new process
    HANG_EFFORT = 15000,
    LEAST_FUEL = 2000,
    FUEL_PER_VALUE = 100,
    FUEL_PER_EFFORT = 1000,
};

void trial_cases_add(trial_cases *cases, const test_case *tests, size_t count) {
    for (size_t i = 0; i < count; i++)
        *APPEND(cases->items, cases->count) =
            (trial_case){&tests[i], (long)(json_count_values(tests[i].question) +
                                           json_count_values(tests[i].expected))};
}

static int likeliest_first(const void *left, const void *right) {
    const mutant *a = left, *b = right;
    if (a->cost != b->cost)
        return a->cost - b->cost;
    return memcmp(a->chosen, b->chosen, sizeof a->chosen[0]) == 0
               ? (int)a->count - (int)b->count
           : a->chosen[0].edit != b->chosen[0].edit
               ? (int)a->chosen[0].edit - (int)b->chosen[0].edit
               : (int)a->chosen[0].test - (int)b->chosen[0].test;
}

void trial_sort(trial *self) {
    if (self->list.mutant_count)
        qsort(self->list.mutants, self->list.mutant_count, sizeof(mutant),
              likeliest_first);
}

bool trial_open(trial *self, grader *grader, const exercise *exercise,
                const block *code, unsigned groups) {
    self->list = (edit_list){0};
    self->schema = (runner_client){0};
    if (!syntax_read(&self->tree, grader, exercise, code))
        return false;
    self->list = edits_find(&self->tree, exercise->starter->body, groups);
    const char *name = pooled("why/%s-schema", exercise->name);
    if (!schema_build(grader, exercise, code, &self->list, name))
        return false;
    self->schema = runner_client_open(grader, name);
    return true;
}

void trial_close(trial *self) {
    runner_client_close(&self->schema);
    edits_free(&self->list);
    syntax_close(&self->tree);
}

bool trial_holds(const trial *self, const mutant *mutant) {
    for (size_t i = 0; i < mutant->count; i++) {
        const edit *one = &self->list.edits[mutant->chosen[i].edit];
        if (!one->site || !one->replacement)
            return false;
    }
    return true;
}

static outcome ask(trial *self, const mutant *mutant, trial_case one, run_mode mode) {
    long fuel = LEAST_FUEL + FUEL_PER_VALUE * one.values;
    json_t *orders = json_pack("[I]", (json_int_t)fuel);
    for (size_t i = 0; i < mutant->count; i++) {
        unsigned index = mutant->chosen[i].edit;
        json_array_append_new(orders, json_integer(index));
        json_array_append_new(orders, json_integer(mutant->chosen[i].test));
        json_array_append_new(
            orders, json_integer((json_int_t)self->list.edits[index].site->id));
    }
    json_t *question = json_copy(one.test->question);
    json_object_set_new(question, ORDERS, orders);
    outcome seen = self->schema.subject.ask(&self->schema.subject, question, 0, mode);
    json_decref(question);

    const char *error = json_string_value(json_object_get(seen.answer, "error"));
    self->effort -= 1 + one.values / VALUES_PER_EFFORT;
    if (error && strcmp(error, OUT_OF_FUEL) == 0)
        self->effort -= fuel / FUEL_PER_EFFORT;
    if (seen.fault || mode == RUN_TRACED)
        self->effort -= outcome_hangs(&seen) ? HANG_EFFORT : FAULT_EFFORT;
    if (seen.final)
        self->effort = 0;
    return seen;
}

bool trial_passes(trial *self, const mutant *mutant, trial_case one) {
    outcome seen = ask(self, mutant, one, RUN_NORMAL);
    bool passes = outcome_passes(self->plan, one.test, &seen);
    outcome_free(&seen);
    return passes;
}

bool trial_passes_all(trial *self, const mutant *mutant, trial_cases *cases,
                      size_t most) {
    for (size_t i = 0; i < cases->count && i < most; i++) {
        trial_case next = cases->items[i];
        if (trial_passes(self, mutant, next))
            continue;
        memmove(cases->items + 1, cases->items, i * sizeof next);
        cases->items[0] = next;
        return false;
    }
    return true;
}

void trial_reach(trial *self, const mutant *mutant, trial_case one, bool *reached) {
    outcome seen = ask(self, mutant, one, RUN_TRACED);
    for (size_t i = 0; i < json_array_size(seen.events); i++) {
        size_t site = (size_t)json_integer_value(
            json_array_get(json_array_get(seen.events, i), 0));
        if (site < self->tree.count)
            reached[site] = true;
    }
    outcome_free(&seen);
}
