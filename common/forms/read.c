// form_read(): checks a question against its form and rewrites it in plain spelling.
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/forms/form.h"
#include "common/forms/numeral.h"
#include "common/questions/parse.h"
#include "common/strings.h"

// Where a value is, spelt out only if there is something to say about it.
typedef struct place {
    const struct place *outer;
    const char *name; // NULL for an item
    size_t index;
    text *cause;
} place;

static void add_place(const place *here) {
    if (!here->outer)
        return;
    add_place(here->outer);
    if (!here->name) {
        text_printf(here->cause, "[%zu]", here->index);
        return;
    }
    text_add(here->cause, here->outer->outer ? "." : "");
    text_add_printable(here->cause, here->name, strlen(here->name), 40);
}

// Writes "PLACE: VALUE cause" and gives NULL.
PRINTF_LIKE(3, 4)
static json_t *refuse(const place *here, const json_t *value, const char *format, ...) {
    add_place(here);
    text_add(here->cause, here->outer ? ": " : "");
    if (value) {
        text typed = {0};
        text_add_json(&typed, value);
        text_add_printable(here->cause, typed.data, typed.length, 50);
        text_add(here->cause, " ");
        text_free(&typed);
    }
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(here->cause, format, arguments);
    va_end(arguments);
    return NULL;
}

// Each reader gives the value itself, a new one to put in its place, or NULL.
static json_t *read_value(const shape *shape, json_t *value, const place *here);

static json_t *read_integer(const shape *shape, json_t *value, const place *here) {
    json_int_t whole = json_integer_value(value);
    if (json_is_integer(value) && whole >= shape->least && whole <= shape->most)
        return value;
    numeral number = numeral_read(value);
    if (number.status == NUMERAL_NOT_A_NUMBER)
        return refuse(here, value, "is not a number; an integer belongs here");
    if (number.status == NUMERAL_OK && number.bottom.size == 0)
        return refuse(here, value, "has a zero denominator");
    if (number.status == NUMERAL_OK && number.top.size % number.bottom.size)
        return refuse(here, value, "is not a whole number%s",
                      shape->axis
                          ? "; scale every coordinate by one factor (say, "
                            "multiply by 1000) and round, or give the oracle --float"
                          : "");
    if (number.status == NUMERAL_OK &&
        number.top.size / number.bottom.size <= INT64_MAX) {
        whole = (json_int_t)(number.top.size / number.bottom.size);
        whole = number.top.negative != number.bottom.negative ? -whole : whole;
        if (whole >= shape->least && whole <= shape->most)
            return json_integer(whole);
    }
    return refuse(here, value,
                  "is out of range: it must be from %" PRId64 " to %" PRId64,
                  shape->least, shape->most);
}

static bool fits_int32(numeral_part part) {
    return part.size <= (magnitude)INT32_MAX + part.negative;
}

static json_t *read_fraction(const shape *shape, json_t *value, const place *here) {
    numeral number = numeral_read(value);
    if (number.status == NUMERAL_NOT_A_NUMBER)
        return refuse(here, value,
                      "is not a fraction; write one as \"3/4\", 0.75 or 3");
    if (number.status == NUMERAL_TOO_LONG ||
        !(shape->wide || (fits_int32(number.top) && fits_int32(number.bottom))))
        return refuse(here, value,
                      "is out of range: its numerator and denominator must each fit %s",
                      shape->wide ? "128 bits" : "int32_t");
    if (number.bottom.size == 0)
        return refuse(here, value, "has a zero denominator");
    return numeral_json(number);
}

static json_t *read_float(const shape *shape, json_t *value, const place *here) {
    char *end = "";
    const char *typed = json_string_value(value);
    double real = typed ? strtod(typed, &end) : json_number_value(value);
    if (typed ? end == typed || *end : !json_is_number(value))
        return refuse(here, value, "is not a number; a float belongs here");
    real = shape->wide ? real : (double)(float)real;
    if (!isfinite(real))
        return refuse(
            here, value,
            "is NaN or infinity as a float of %d bits: only a finite number has "
            "an exact value",
            shape->wide ? 64 : 32);
    return json_is_real(value) && json_real_value(value) == real ? value
                                                                 : json_real(real);
}

static json_t *read_word(const shape *shape, json_t *value, const place *here) {
    const char *typed = json_is_string(value) ? json_string_value(value) : "";
    for (const char *const *word = shape->words; *word; word++)
        if (strcasecmp(*word, typed) == 0)
            return json_string(*word);
    refuse(here, value, "is not one of");
    for (const char *const *word = shape->words; *word; word++)
        text_printf(here->cause, " \"%s\"%s", *word, word[1] ? "," : "");
    return NULL;
}

static json_t *read_items(const shape *whole, json_t *list, const place *here) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const shape *part =
            whole->kind == SHAPE_LIST ? whole->item : whole->fields[i].shape;
        json_t *item = json_array_get(list, i);
        json_t *plain = read_value(part, item, &(place){here, NULL, i, here->cause});
        if (!plain)
            return NULL;
        if (plain != item)
            json_array_set_new(list, i, plain);
    }
    return list;
}

static json_t *read_tuple(const shape *shape, json_t *value, const place *here) {
    size_t count = 0;
    while (shape->fields[count].name)
        count++;
    if (json_array_size(value) == count)
        return read_items(shape, value, here);
    refuse(here, value, "is not of the form ");
    for (size_t i = 0; i < count; i++)
        text_printf(here->cause, "%c%s", i ? ',' : '[', shape->fields[i].name);
    text_add(here->cause, "]");
    return NULL;
}

static json_t *read_list(const shape *shape, json_t *value, const place *here) {
    const char *items = shape->items_are ? shape->items_are : "items";
    int64_t count = (int64_t)json_array_size(value);
    if (!json_is_array(value))
        return refuse(here, value, "is not a list of %s", items);
    if (count < shape->least)
        return refuse(here, NULL, "needs at least %" PRId64 " %s, and has %" PRId64,
                      shape->least, items, count);
    if (count > shape->most)
        return refuse(here, NULL, "has %" PRId64 " %s, and the limit is %" PRId64,
                      count, items, shape->most);
    return read_items(shape, value, here);
}

static bool names_are_known(const shape *shape, json_t *object, const place *here) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        if (shape_field(shape, name) ||
            (!here->outer && string_lists("op,expect,class,seed,id,note", name)))
            continue;
        refuse(&(place){here, name, 0, here->cause}, NULL, "unknown field; ");
        strings names = {0};
        for (const field *at = shape->fields; at->name; at++)
            strings_add(&names, at->name);
        strings_suggest(&names, name, here->cause);
        strings_free(&names);
        return false;
    }
    return true;
}

static json_t *read_object(const shape *shape, json_t *object, const place *here) {
    if (!json_is_object(object))
        return refuse(here, object, "is not an object");
    if (!names_are_known(shape, object, here))
        return NULL;
    for (const field *at = shape->fields; at->name; at++) {
        place inner = {here, at->name, 0, here->cause};
        json_t *value = json_object_get(object, at->name);
        if (json_is_null(value) && (at->optional || at->shape->nullable)) {
            json_object_del(object, at->name);
            continue;
        }
        if (!value && (at->optional || at->shape->nullable))
            continue;
        json_t *plain = value ? read_value(at->shape, value, &inner)
                              : refuse(&inner, NULL, "this field is missing");
        if (!plain)
            return NULL;
        if (plain != value)
            json_object_set_new(object, at->name, plain);
    }
    return object;
}

static json_t *read_flag(const shape *shape, json_t *value, const place *here) {
    (void)shape;
    return json_is_boolean(value) ? value : refuse(here, value, "is not true or false");
}

static json_t *read_value(const shape *whole, json_t *value, const place *here) {
    static json_t *(*const readers[])(const shape *, json_t *, const place *) = {
        [SHAPE_INTEGER] = read_integer, [SHAPE_FRACTION] = read_fraction,
        [SHAPE_FLAG] = read_flag,       [SHAPE_WORD] = read_word,
        [SHAPE_TUPLE] = read_tuple,     [SHAPE_LIST] = read_list,
        [SHAPE_OBJECT] = read_object,   [SHAPE_FLOAT] = read_float,
    };
    if (whole->nullable && json_is_null(value))
        return value;
    json_t *plain = readers[whole->kind](whole, value, here);
    text rule = {0};
    if (plain && whole->refuse && whole->refuse(plain, &rule)) {
        if (plain != value)
            json_decref(plain);
        plain = refuse(here, NULL, "%s", text_string(&rule));
    }
    text_free(&rule);
    return plain;
}

bool form_read(const form *form, json_t *question, text *cause) {
    const char *op = json_string_value(json_object_get(question, "op"));
    if (op && strcmp(op, form->op) != 0)
        json_object_set_new(question, "op", json_string(form->op));
    return read_value(&form->question, question, &(place){.cause = cause}) != NULL;
}
