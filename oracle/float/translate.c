#include "oracle/float/translate.h"

#include <flint/fmpz.h>
#include <string.h>

#include "oracle/float/coordinates.h"
#include "oracle/float/width.h"

static json_t *integer_or_fraction(exact value) {
    return q_is_whole(value) && fmpz_fits_si(fmpq_numref(value))
               ? json_integer(q_to_int(value))
               : q_json(value);
}

static json_t *write_exactly(coordinates *all, int scale) {
    for (const coordinate *at = all->items; at < all->items + all->count; at++) {
        size_t mark = exact_mark();
        exact value = float_exact(at->value, scale);
        if (at->role == ROLE_SIZE)
            value = q_add(value, float_exact(at[-2].value, scale));
        json_array_set_new(at->list, at->index, integer_or_fraction(value));
        exact_release(mark);
    }
    return coordinates_take(all);
}

json_t *translate_question(const dialect *dialect, const json_t *question) {
    coordinates all =
        coordinates_of(dialect->plain, question, dialect->conventions.sized);
    return write_exactly(&all, 0);
}

json_t *translate_enlarged(const dialect *dialect, const json_t *question, int *scale) {
    coordinates all =
        coordinates_of(dialect->plain, question, dialect->conventions.sized);
    *scale = 0;
    for (size_t i = 0; i < all.count; i++) {
        int places = float_places(all.items[i].value);
        *scale = places > *scale ? places : *scale;
    }
    return write_exactly(&all, *scale);
}

// 1 for a length, 2 for a squared one, and 0 for what enlarging leaves as it is.
static int dimension_of(const char *field) {
    return string_lists("rect,point,points", field) ? 1
           : strcmp(field, "dist2") == 0            ? 2
                                                    : 0;
}

static void reduce(json_t *value, int dimension, int scale);

// A new value for a number, or else NULL after changing the value's parts.
static json_t *reduced(json_t *value, int dimension, int scale) {
    exact number = dimension ? q_read(value) : NULL;
    if (number)
        return q_json(q_mul(number, float_exact(1, -scale * dimension)));
    reduce(value, dimension, scale);
    return NULL;
}

static void reduce(json_t *value, int dimension, int scale) {
    json_t *part = NULL, *smaller = NULL;
    for (size_t i = 0; i < json_array_size(value); i++)
        if ((smaller = reduced(json_array_get(value, i), dimension, scale)))
            json_array_set_new(value, i, smaller);
    const char *name = NULL;
    json_object_foreach(value, name, part) {
        if ((smaller = reduced(part, dimension_of(name), scale)))
            json_object_set_new(value, name, smaller);
    }
}

json_t *translate_solve(const dialect *dialect, const json_t *question) {
    size_t mark = exact_mark();
    int scale = 0;
    json_t *enlarged = translate_enlarged(dialect, question, &scale);
    json_t *answer = dialect->plain->solve(enlarged);
    json_t *rect = json_object_get(answer, "rect");
    for (size_t i = 2; dialect->conventions.sized && i < json_array_size(rect); i++)
        json_array_set_new(
            rect, i, integer_or_fraction(q_sub(q_item(rect, i), q_item(rect, i - 2))));
    if (dialect->conventions.bits)
        reduce(answer, 0, scale);
    json_decref(enlarged);
    exact_release(mark);
    return answer;
}
