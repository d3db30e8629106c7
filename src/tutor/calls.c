#include "src/tutor/calls.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/tutor/c_text.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/spy_source.h"

enum { MOST_EARLIER_CALLS = 4, MOST_VALUES_SHOWN = 24 };

compilation calls_start(const grader *grader, const exercise *exercise,
                        const block *code, const char *name) {
    text source = {0};
    exercise_code(&grader->course->book, exercise, code, &source);
    spy_harness(grader, exercise, &source);
    char *unit = must_format("%s.spy", name);
    compilation job = grader_start_source(grader, source.data, unit, "-w -g0");
    free(unit);
    text_free(&source);
    return job;
}

compilation calls_start_model(const grader *grader, const exercise *exercise) {
    char *name = must_format("%s.model", exercise->name);
    compilation job = calls_start(grader, exercise, exercise->solution, name);
    free(name);
    return job;
}

outcome calls_record(grader *grader, const char *name, const json_t *question) {
    char *unit = must_format("%s.spy", name);
    runner_client spy = runner_client_open(grader, unit);
    outcome seen = subject_ask_one(&spy.subject, question, RUN_TRACED);
    runner_client_close(&spy);
    free(unit);
    return seen;
}

outcome calls_record_model(grader *grader, const exercise *exercise,
                           const json_t *question) {
    char *name = must_format("%s.model", exercise->name);
    outcome seen = calls_record(grader, name, question);
    free(name);
    return seen;
}

// Each call as one object. One that never returned has no `results`.
static json_t *calls_of(const outcome *seen) {
    json_t *calls = json_array();
    for (size_t i = 0; seen && i < json_array_size(seen->events); i++) {
        json_t *event = json_array_get(seen->events, i);
        if (json_at(event, "call"))
            json_array_append_new(calls, json_copy(event));
        else if (json_at(event, "results"))
            json_object_update(json_array_get(calls, json_array_size(calls) - 1),
                               event);
    }
    return calls;
}

static char *call_text(const json_t *call) {
    text code = {0};
    text_add_c_call(&code, call);
    return text_take(&code);
}

static bool same_arguments(const json_t *a, const json_t *b) {
    const json_t *left = json_at(a, "arguments"), *right = json_at(b, "arguments");
    bool same = json_equal(json_at(a, "call"), json_at(b, "call"));
    for (size_t i = 0; same && i < json_array_size(left); i++) {
        const json_t *value = json_at(json_array_get(left, i), "value");
        same = !value || json_equal(value, json_at(json_array_get(right, i), "value"));
    }
    return same;
}

// What a function leaves behind when it returns false does not count.
static bool result_counts(const json_t *call, const char *name) {
    return strcmp(name, "return") == 0 ||
           !json_text_is(call, "results.return", "false");
}

// The name of the first result in which a call differs from the model's, or NULL.
static const char *wrong_result(const json_t *ours, const json_t *model) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json_at(model, "canonical"), name, value) {
        if (result_counts(model, name) &&
            !json_equal(value, json_object_get(json_at(ours, "canonical"), name)))
            return name;
    }
    return NULL;
}

static void set_value(json_t *object, const char *name, const json_t *value) {
    text code = {0};
    if (value)
        text_add_c_value(&code, value);
    json_set_text(object, name, code.data);
    text_free(&code);
}

// Steps into a long value, as far as the first part that differs. `values` holds ours
// and the model's, as they are and then in their canonical form.
static void narrow(const json_t *values[4], text *name) {
    while (json_count_values(values[1]) > MOST_VALUES_SHOWN) {
        size_t i = 0;
        const char *field = NULL;
        json_t *part = NULL;
        json_object_foreach((json_t *)values[2], field, part) {
            if (!json_equal(part, json_object_get(values[3], field)))
                break;
        }
        while (i + 1 < json_array_size(values[1]) &&
               json_equal(json_array_get(values[2], i), json_array_get(values[3], i)))
            i++;
        if (!field && !json_is_array(values[1]))
            return;
        for (size_t k = 0; k < 4; k++)
            values[k] = field ? json_object_get(values[k], field)
                              : json_array_get(values[k], i);
        if (field)
            text_printf(name, ".%s", field);
        else
            text_printf(name, "[%zu]", i);
    }
}

static void describe_results(const json_t *ours, const json_t *model, json_t *verdict) {
    json_t *left = json_object(), *should_leave = json_object(), *value = NULL;
    const char *wrong = wrong_result(ours, model), *name = NULL;
    bool returns_wrongly = wrong && strcmp(wrong, "return") == 0;
    set_value(verdict, "returned", json_at(ours, "results.return"));
    set_value(verdict, "should_return",
              returns_wrongly ? json_at(model, "results.return") : NULL);
    json_object_foreach(json_at(ours, "results"), name, value) {
        const json_t *values[] = {value,
                                  json_object_get(json_at(model, "results"), name),
                                  json_object_get(json_at(ours, "canonical"), name),
                                  json_object_get(json_at(model, "canonical"), name)};
        if (!strcmp(name, "return") || returns_wrongly || !result_counts(ours, name) ||
            (wrong ? json_equal(values[2], values[3])
                   : json_count_values(value) > MOST_VALUES_SHOWN))
            continue;
        text place = {0};
        text_add(&place, name);
        narrow(values, &place);
        set_value(left, place.data, values[0]);
        if (wrong)
            set_value(should_leave, place.data, values[1]);
        text_free(&place);
    }
    json_object_set_new(verdict, "left", left);
    json_object_set_new(verdict, "should_leave", should_leave);
}

static const json_t *state_of(const json_t *call) {
    const json_t *arguments = json_at(call, "arguments"), *state = NULL;
    for (size_t i = 0; i < json_array_size(arguments) && !state; i++)
        state = json_at(json_array_get(arguments, i), "state");
    return state;
}

// The last few calls before this one with the same state, which decide what it does.
static json_t *earlier_calls(const json_t *calls, size_t index) {
    const json_t *state = state_of(json_array_get(calls, index));
    json_t *earlier = json_array();
    while (state && index-- && json_array_size(earlier) <= MOST_EARLIER_CALLS) {
        if (!json_equal(state, state_of(json_array_get(calls, index))))
            continue;
        char *code = json_array_size(earlier) == MOST_EARLIER_CALLS
                         ? must_copy("/* and more before these */")
                         : call_text(json_array_get(calls, index));
        json_array_insert_new(earlier, 0, json_string(code));
        free(code);
    }
    return earlier;
}

// The first call whose results differ from the model's, or the count of calls.
static size_t first_wrong(const json_t *ours, const json_t *model) {
    size_t i = 0;
    for (; i < json_array_size(ours); i++) {
        const json_t *a = json_array_get(ours, i), *b = json_array_get(model, i);
        if (!b || !same_arguments(a, b))
            break;
        if (json_at(a, "results") && wrong_result(a, b))
            return i;
    }
    return json_array_size(ours);
}

static bool was_cut_short(const outcome *seen) {
    size_t count = json_array_size(seen->events);
    return count && json_at(json_array_get(seen->events, count - 1), "cut");
}

json_int_t calls_to_skip(const outcome *seen) {
    enum { LAST_CALLS = 100 };
    json_int_t count = json_integer_at(
        json_array_get(seen->events, json_array_size(seen->events) - 1), "calls");
    return count > LAST_CALLS ? count - LAST_CALLS : 0;
}

void calls_describe(const exercise *exercise, const outcome *ours, const outcome *model,
                    json_t *verdict) {
    bool compared = !block_attribute(exercise->harness, "results");
    json_t *calls = calls_of(ours), *models = calls_of(compared ? model : NULL);
    size_t count = json_array_size(calls), index = first_wrong(calls, models);
    bool whole = count && !was_cut_short(ours);
    bool crashed = whole && !json_at(json_array_get(calls, count - 1), "results");
    bool blamed = whole && json_at(ours->answer, "error");
    bool found = index < count || crashed || blamed || count == 1;
    if (crashed || index == count)
        index = found ? count - 1 : 0;
    const json_t *call = json_array_get(calls, index);
    const json_t *twin = json_array_get(models, index);
    if (call) {
        char *code = call_text(call);
        json_set_text(verdict, "call", code);
        free(code);
        json_object_update_new(
            verdict, json_pack("{sIsIsbsbso}", "call_number", (json_int_t)index + 1,
                               "call_count", (json_int_t)count, "call_is_wrong", found,
                               "call_returned", !crashed, "earlier_calls",
                               earlier_calls(calls, index)));
        if (!whole)
            json_object_del(verdict, "call_count");
        describe_results(call, twin && same_arguments(call, twin) ? twin : NULL,
                         verdict);
    }
    json_decref(calls);
    json_decref(models);
}
