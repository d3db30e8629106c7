#include "oracle/engine/numbers.h"

#include <flint/fmpz.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/float/width.h"

static const shape *item_shape(const shape *list, size_t index) {
    return list->kind == SHAPE_LIST ? list->item : list->fields[index].shape;
}

static void gather_fraction(const shape *shape, const char *plain, numbers *all) {
    size_t slash = strcspn(plain, "/");
    json_t *parts =
        json_pack("[s%s]", plain, slash, plain[slash] ? plain + slash + 1 : "1");
    for (size_t i = 0; i < 2; i++)
        *APPEND(all->items, all->count) = (number){q_item(parts, i), shape->axis};
    json_decref(parts);
}

// Also counts the values of every kind.
static size_t gather(const shape *shape, const json_t *value, numbers *all) {
    if (!value || json_is_null(value))
        return 0;
    if (shape->kind == SHAPE_INTEGER)
        *APPEND(all->items, all->count) = (number){q_read(value), shape->axis};
    if (shape->kind == SHAPE_FRACTION)
        gather_fraction(shape, json_string_value(value), all);
    if (shape->kind == SHAPE_FLOAT)
        all->float_length +=
            float_length(shape->wide ? 64 : 32, json_real_value(value));
    size_t values = 1;
    for (size_t i = 0; i < json_array_size(value); i++)
        values += gather(item_shape(shape, i), json_array_get(value, i), all);
    for (const field *at = shape->fields; shape->kind == SHAPE_OBJECT && at->name; at++)
        values += gather(at->shape, json_object_get(value, at->name), all);
    return values;
}

numbers numbers_of(const form *form, const json_t *question) {
    numbers all = {0};
    gather(&form->question, question, &all);
    return all;
}

static json_t *rebuild(const shape *shape, const json_t *value, const number **next) {
    if (json_is_null(value))
        return json_null();
    if (shape->kind == SHAPE_INTEGER) {
        exact whole = (*next)++->value;
        return fmpz_fits_si(fmpq_numref(whole)) ? json_integer(q_to_int(whole))
                                                : q_json(whole);
    }
    if (shape->kind == SHAPE_FRACTION) {
        *next += 2;
        return json_sprintf("%s/%s", q_text((*next)[-2].value),
                            q_text((*next)[-1].value));
    }
    json_t *copy = json_copy((json_t *)value);
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_set_new(
            copy, i, rebuild(item_shape(shape, i), json_array_get(value, i), next));
    for (const field *at = shape->fields; shape->kind == SHAPE_OBJECT && at->name; at++)
        if (json_object_get(value, at->name))
            json_object_set_new(
                copy, at->name,
                rebuild(at->shape, json_object_get(value, at->name), next));
    return copy;
}

json_t *numbers_put(const form *form, const json_t *question, const numbers *all) {
    const number *next = all->items;
    return all->count ? rebuild(&form->question, question, &next)
                      : json_deep_copy(question);
}

bool numbers_within(const form *form, const json_t *question, int64_t limit) {
    if (limit == NO_LIMIT)
        return true;
    size_t mark = exact_mark();
    numbers all = numbers_of(form, question);
    exact most = q_int(limit);
    bool within = true;
    for (size_t i = 0; i < all.count && within; i++)
        within = !all.items[i].axis || q_at_most(q_abs(all.items[i].value), most);
    free(all.items);
    exact_release(mark);
    return within;
}

complexity complexity_of(const form *form, const json_t *question) {
    fmpq *size = exact_new();
    size_t mark = exact_mark();
    numbers all = {0};
    size_t values = gather(&form->question, question, &all);
    fmpq_set(size, float_exact(all.float_length, 0));
    // A minus sign costs extra, so that a picture settles beside the origin, not on it.
    for (size_t i = 0; i < all.count; i++) {
        exact value = all.items[i].value;
        fmpq_add(size, size, q_sign(value) < 0 ? q_mul(value, q_int(-4)) : value);
    }
    free(all.items);
    exact_release(mark);
    return (complexity){values, size};
}

int complexity_compare(complexity a, complexity b) {
    if (a.values != b.values)
        return a.values < b.values ? -1 : 1;
    return q_compare(a.size, b.size);
}
