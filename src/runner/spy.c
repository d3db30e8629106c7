// A value is recorded as JSON: a scalar as the string that C would write, a struct as
// an object, and an array as a list.
#include "src/runner/spy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "src/adapters/json_call.h"
#include "src/runner/events.h"

__extension__ typedef unsigned __int128 wide;

enum { MOST_ITEMS = 400 };

static bool recording;
static long calls, unrecorded;

void spy_begin(long skipped) {
    calls = 0;
    unrecorded = skipped;
}

long spy_call_count(void) {
    return calls;
}

static json_t *real_json(const spy_type *type, const char *at) {
    double value = type->size == sizeof(float)    ? *(const float *)at
                   : type->size == sizeof(double) ? *(const double *)at
                                                  : (double)*(const long double *)at;
    char digits[40];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    return json_sprintf("%s%s", digits, strpbrk(digits, ".en") ? "" : ".0");
}

static json_t *integer_json(const spy_type *type, const char *at) {
    wide value = type->size == 1   ? *(const uint8_t *)at
                 : type->size == 2 ? *(const uint16_t *)at
                 : type->size == 4 ? *(const uint32_t *)at
                 : type->size == 8 ? *(const uint64_t *)at
                                   : *(const wide *)at;
    wide sign = (wide)1 << (8 * type->size - 1);
    bool negative = type->kind != SPY_UNSIGNED && value & sign;
    value = negative ? 2 * sign - value : value;
    for (const spy_member *one = type->members; one && one->name; one++)
        if (one->offset == (size_t)(negative ? -value : value))
            return json_string(one->name);
    if (type->kind == SPY_BOOL && value < 2 && !negative)
        return json_string(value ? "true" : "false");
    if (type->kind == SPY_CHAR && !negative && value >= ' ' && value <= '~')
        return json_sprintf("'%s%c'", strchr("'\\", *at) ? "\\" : "", *at);
    char digits[48] = "", *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + value % 10);
    while (value /= 10);
    return json_sprintf("%s%s", negative ? "-" : "", first);
}

static json_t *array_json(const spy_type *type, const char *at, size_t count,
                          bool canonical);

static json_t *value_json(const spy_type *type, const char *at, bool canonical) {
    char *copy = canonical && type->canonical ? must_alloc(1, type->size) : NULL;
    if (copy) {
        at = memcpy(copy, at, type->size);
        type->canonical(copy);
    }
    json_t *value = type->kind == SPY_STRUCT ? json_object()
                    : type->kind == SPY_REAL ? real_json(type, at)
                                             : integer_json(type, at);
    for (const spy_member *one = type->members; type->kind == SPY_STRUCT && one->name;
         one++)
        json_object_set_new(value, one->name,
                            !one->type ? json_string("…")
                            : one->size == one->type->size
                                ? value_json(one->type, at + one->offset, canonical)
                                : array_json(one->type, at + one->offset,
                                             one->size / one->type->size, canonical));
    free(copy);
    return value;
}

static json_t *array_json(const spy_type *type, const char *at, size_t count,
                          bool canonical) {
    json_t *list = json_array();
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++)
        json_array_append_new(list, value_json(type, at + i * type->size, canonical));
    return list;
}

// SIZE_MAX for a pointer to a single thing.
static size_t item_count(const spy_argument *argument) {
    size_t bytes = call_memory_after(argument->address);
    size_t count = bytes == SIZE_MAX ? SIZE_MAX : bytes / argument->type->size;
    return count < argument->most ? count : argument->most;
}

static json_t *argument_value(const spy_argument *argument, bool canonical) {
    size_t count = argument->role == SPY_VALUE ? SIZE_MAX : item_count(argument);
    return count == SIZE_MAX
               ? value_json(argument->type, argument->address, canonical)
               : array_json(argument->type, argument->address, count, canonical);
}

// Zeros, or the pattern that a compiler gives to unset variables.
static bool is_blank(const spy_argument *argument) {
    const unsigned char *bytes = argument->address;
    size_t count = item_count(argument) == SIZE_MAX ? 1 : item_count(argument);
    for (size_t i = 0; i < count * argument->type->size; i++)
        if (bytes[i] != 0 && bytes[i] != 0xFE && bytes[i] != 0xAA)
            return false;
    return true;
}

static json_t *argument_json(const spy_argument *argument) {
    json_t *one = json_pack("{ss}", "name", argument->name);
    if (argument->role == SPY_STATE)
        json_object_set_new(one, "state", json_sprintf("%p", argument->address));
    if (argument->role >= SPY_STATE || !argument->address)
        return one;
    json_object_update_new(
        one, json_pack("{sssosbsb}", "type", argument->type->name, "value",
                       argument_value(argument, false), "pointer",
                       argument->role != SPY_VALUE, "blank",
                       argument->role == SPY_OUTPUT && is_blank(argument)));
    return one;
}

// Recording stops when the harness refuses, so that the last call is the one it blames.
void spy_enter(const char *function, const spy_argument *arguments, size_t count) {
    recording = !say_is_over() && ++calls > unrecorded && events_wanted();
    if (!recording)
        return;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, argument_json(&arguments[i]));
    event_send(json_pack("{ssso}", "call", function, "arguments", list));
}

static json_t *results_json(const spy_argument *arguments, size_t count,
                            const spy_type *type, const void *result, bool canonical) {
    json_t *results = json_object();
    if (type)
        json_object_set_new(results, "return", value_json(type, result, canonical));
    for (size_t i = 0; i < count; i++)
        if (arguments[i].role == SPY_OUTPUT && arguments[i].address)
            json_object_set_new(results, arguments[i].name,
                                argument_value(&arguments[i], canonical));
    return results;
}

void spy_leave(const spy_argument *arguments, size_t count, const spy_type *type,
               const void *result) {
    if (recording)
        event_send(json_pack(
            "{soso}", "results", results_json(arguments, count, type, result, false),
            "canonical", results_json(arguments, count, type, result, true)));
}
