#include "src/why/trial.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/why/schema.h"

// A unit of effort is a few microseconds.
enum {
    ASKING_EFFORT = 12,
    TRAP_EFFORT = 4,
    FAULT_EFFORT = 600, // it costs a new process
    HANG_EFFORT = 100000,
    FUEL_PER_EFFORT = 100,
    LEAST_FUEL = 1500,
    FUEL_PER_VALUE = 60,
    MOST_FUEL_PER_VALUE = 2000,
    RULE_VALUES = 1000,  // what the input of a harness's rule is taken to have
    VALUES_ASKED = 6000, // at once, which keeps well within the runner's time limit
};

static bool has_large_number(const json_t *value) {
    enum { MOST_DIGITS = 4, MOST_SMALL = 9999 };
    json_int_t number = json_integer_value(value);
    bool large = number > MOST_SMALL || number < -MOST_SMALL;
    for (const char *at = json_string_value(value); at && *at && !large; at++)
        large = strspn(at, "0123456789") > MOST_DIGITS;
    for (size_t i = 0; i < json_array_size(value) && !large; i++)
        large = has_large_number(json_array_get(value, i));
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part) large |= has_large_number(part);
    return large;
}

trial_case trial_case_of(const test_case *test) {
    if (!test->expected)
        return (trial_case){test, RULE_VALUES, true, NULL};
    size_t values =
        json_count_values(test->question) + json_count_values(test->expected);
    return (trial_case){test, (long)values, has_large_number(test->question), NULL};
}

void trial_cases_add(trial_cases *cases, const test_case *tests, size_t count) {
    for (size_t i = 0; i < count; i++)
        *APPEND(cases->items, cases->count) = trial_case_of(&tests[i]);
}

bool trial_open(trial *self, grader *grader, const exercise *exercise,
                const block *code, unsigned groups) {
    self->fuel_per_value = FUEL_PER_VALUE;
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

static long fuel_for(const trial *self, trial_case one) {
    return LEAST_FUEL + self->fuel_per_value * one.values;
}

static outcome ask(trial *self, const mutant *all, size_t count, trial_case one,
                   run_mode mode) {
    text orders = {0};
    text_printf(&orders, "%ld", fuel_for(self, one));
    for (const mutant *at = all; at < all + count; at++) {
        text_printf(&orders, " %zu", at->count);
        for (size_t i = 0; i < at->count; i++)
            text_printf(&orders, " %u %u %zu", at->chosen[i].edit, at->chosen[i].test,
                        self->list.edits[at->chosen[i].edit].site->id);
    }
    json_t *question = json_copy(one.test->question);
    json_object_set_new(question, ORDERS, json_string(orders.data));
    outcome seen = self->schema.subject.ask(&self->schema.subject, question, 0, mode);
    json_decref(question);
    text_free(&orders);

    self->effort -= ASKING_EFFORT + one.values / 2 + (long)count * (1 + one.values / 8);
    if (seen.fault || mode == RUN_TRACED)
        self->effort -= outcome_hangs(&seen) ? HANG_EFFORT : FAULT_EFFORT;
    if (seen.final)
        self->effort = 0;
    return seen;
}

void trial_measure_fuel(trial *self, const trial_cases *cases) {
    trial_case largest = cases->items[0];
    for (size_t i = 1; i < cases->count; i++)
        largest = cases->items[i].values > largest.values ? cases->items[i] : largest;
    self->fuel_per_value = MOST_FUEL_PER_VALUE;
    outcome seen = ask(self, &(mutant){0}, 1, largest, RUN_NORMAL);
    long left = (long)json_integer_at(seen.answer, "fuel");
    long wanted = left > 0 ? 4 * (fuel_for(self, largest) - left) / largest.values : 0;
    self->fuel_per_value = wanted > FUEL_PER_VALUE ? wanted : FUEL_PER_VALUE;
    outcome_free(&seen);
}

static void mark_answers(trial *self, const outcome *seen, size_t count, trial_case one,
                         bool *passes) {
    json_t *answers = json_loads(json_text_at(seen->answer, "answers"), 0, NULL);
    const json_t *given = json_object_get(seen->answer, "given");
    // A schema does not tell a fault from a harness's complaint.
    bool wants_fault =
        one.wanted && (one.wanted->fault || json_at(one.wanted->answer, "error"));
    bool right[MOST_MUTANTS_ASKED] = {0};
    for (size_t i = 0; i < json_array_size(answers) && i < count; i++) {
        outcome theirs = {.answer = json_array_get(answers, i)};
        if (one.wanted)
            right[i] = outcomes_match(self->plan, one.test, &theirs, one.wanted);
        else
            right[i] =
                !one.test->expected || outcome_passes(self->plan, one.test, &theirs);
        self->effort -= i ? 2 + one.values / 2 : 0;
    }
    for (size_t i = 0; i < count; i++) {
        json_int_t place = json_integer_value(json_array_get(given, i));
        passes[i] =
            place < 0 ? wants_fault : place < MOST_MUTANTS_ASKED && right[place];
        self->effort -= place < 0 ? TRAP_EFFORT : 0;
        self->effort -= place == GAVE_UP ? fuel_for(self, one) / FUEL_PER_EFFORT : 0;
    }
    json_decref(answers);
}

// A fault that the schema cannot catch spoils a whole part, which is then divided.
static void ask_in_parts(trial *self, const mutant *all, size_t count, size_t most,
                         trial_case one, bool *passes) {
    for (size_t first = 0, part; first < count && self->effort > 0; first += part) {
        part = count - first < most ? count - first : most;
        outcome seen = ask(self, all + first, part, one, RUN_NORMAL);
        if (json_text_at(seen.answer, "answers"))
            mark_answers(self, &seen, part, one, passes + first);
        else if (part > 1)
            ask_in_parts(self, all + first, part, 1 + part / 12, one, passes + first);
        outcome_free(&seen);
    }
}

void trial_ask(trial *self, mutants some, trial_case one, bool *passes) {
    size_t most = 1 + VALUES_ASKED / (size_t)one.values;
    memset(passes, 0, some.count * sizeof *passes);
    ask_in_parts(self, some.items, some.count,
                 most < MOST_MUTANTS_ASKED ? most : MOST_MUTANTS_ASKED, one, passes);
}

bool trial_passes(trial *self, mutant one, trial_case asked) {
    bool passes = false;
    trial_ask(self, (mutants){&one, 1}, asked, &passes);
    return passes;
}

void trial_sift(trial *self, mutants *some, trial_case one, mutants *failed) {
    bool *passes = must_alloc(some->count, sizeof *passes);
    trial_ask(self, *some, one, passes);
    size_t kept = 0;
    for (size_t i = 0; i < some->count; i++) {
        if (passes[i])
            some->items[kept++] = some->items[i];
        else if (failed)
            *APPEND(failed->items, failed->count) = some->items[i];
    }
    some->count = kept;
    free(passes);
}

void trial_sift_all(trial *self, mutants *some, trial_cases *cases, mutants *failed) {
    for (size_t i = 0; i < cases->count && some->count; i++) {
        trial_case next = cases->items[i];
        size_t before = some->count;
        trial_sift(self, some, next, failed);
        if (some->count < before) {
            memmove(cases->items + 1, cases->items, i * sizeof next);
            cases->items[0] = next;
        }
    }
}

void trial_reach(trial *self, const mutant *mutant, trial_case one, bool *reached) {
    outcome seen = ask(self, mutant, 1, one, RUN_TRACED);
    for (size_t i = 0; i < json_array_size(seen.events); i++) {
        const json_t *site = json_array_get(json_array_get(seen.events, i), 0);
        if ((size_t)json_integer_value(site) < self->tree.count)
            reached[json_integer_value(site)] = true;
    }
    outcome_free(&seen);
}

bool trial_join(const trial *self, const mutant *a, const mutant *b, mutant *both) {
    if (a->count + b->count > MOST_CHOSEN || !trial_holds(self, b))
        return false;
    mutant made = *a;
    made.cost += b->cost;
    for (size_t k = 0; k < b->count; k++) {
        for (size_t i = 0; i < a->count; i++)
            if (!edits_compatible(&self->list.edits[a->chosen[i].edit],
                                  &self->list.edits[b->chosen[k].edit]))
                return false;
        made.chosen[made.count++] = b->chosen[k];
    }
    *both = made;
    return true;
}

bool subject_passes(const test_plan *plan, subject *code, const test_case *test) {
    outcome seen = code->ask(code, test->question, 0, RUN_NORMAL);
    bool passes = test->expected ? outcome_passes(plan, test, &seen)
                                 : seen.answer && !json_at(seen.answer, "error");
    outcome_free(&seen);
    return passes;
}
