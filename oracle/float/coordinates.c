#include "oracle/float/coordinates.h"

#include <math.h>
#include <stdlib.h>

#include "oracle/float/width.h"

static void gather(coordinates *all, const shape *whole, json_t *value,
                   coordinate_role role, bool sized) {
    for (size_t i = 0; i < json_array_size(value); i++) {
        const shape *part = whole->item ? whole->item : whole->fields[i].shape;
        json_t *item = json_array_get(value, i);
        coordinate_role far = sized ? ROLE_SIZE : ROLE_FAR_EDGE;
        if (part->kind == SHAPE_INTEGER && part->axis)
            *APPEND(all->items, all->count) =
                (coordinate){json_number_value(item), part->axis,
                             whole == &shape_rect && i >= 2 ? far : role, value, i};
        else
            gather(all, part, item, role, sized);
    }
    for (const field *at = whole->fields; json_is_object(value) && at->name; at++)
        gather(all, at->shape, json_object_get(value, at->name),
               string_lists("move,heading", at->name) ? ROLE_DIRECTION : role, sized);
}

// json_deep_copy() looks for cycles, which takes longer than all the rest of this file.
static json_t *copy_of(const json_t *value) {
    if (!json_is_array(value) && !json_is_object(value))
        return json_incref((json_t *)value);
    json_t *copy = json_is_array(value) ? json_array() : json_object(), *part = NULL;
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(copy, copy_of(json_array_get(value, i)));
    const char *name = NULL;
    json_object_foreach((json_t *)value, name, part)
        json_object_set_new_nocheck(copy, name, copy_of(part));
    return copy;
}

coordinates coordinates_of(const op *plain, const json_t *question, bool sized) {
    coordinates all = {.question = copy_of(question)};
    gather(&all, &plain->form->question, all.question, ROLE_POSITION, sized);
    return all;
}

json_t *coordinates_take(coordinates *all) {
    free(all->items);
    return all->question;
}

void coordinates_free(coordinates *all) {
    json_decref(coordinates_take(all));
}

// Adding 0 turns −0 into 0. What has overflowed becomes null, which no form accepts.
json_t *coordinates_write(coordinates *all, int bits) {
    for (const coordinate *at = all->items; at < all->items + all->count; at++) {
        json_t *value = bits ? json_real(float_round(bits, at->value) + 0.0)
                             : json_integer((json_int_t)at->value);
        json_array_set_new(at->list, at->index, value ? value : json_null());
    }
    return coordinates_take(all);
}

void coordinates_set_sized(coordinates *all, bool sized) {
    for (coordinate *at = all->items; at < all->items + all->count; at++) {
        if (at->role != (sized ? ROLE_FAR_EDGE : ROLE_SIZE))
            continue;
        at->value += sized ? -at[-2].value : at[-2].value;
        at->role = sized ? ROLE_SIZE : ROLE_FAR_EDGE;
    }
}

void coordinates_mend(coordinates *all) {
    for (coordinate *at = all->items; at < all->items + all->count; at++)
        if (at->role == ROLE_FAR_EDGE || at->role == ROLE_SIZE)
            at->value = fmax(at->value, at->role == ROLE_SIZE ? 0 : at[-2].value);
}
