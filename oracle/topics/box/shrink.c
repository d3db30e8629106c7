// The engine shifts every number of an axis alike, which would change the move too.
#include "oracle/topics/box/box.h"

static json_int_t number_at(const json_t *list, size_t index) {
    return json_integer_value(json_array_get(list, index));
}

static void set_number(const json_t *list, size_t index, json_int_t value) {
    json_integer_set(json_array_get(list, index), value);
}

// Takes each coordinate c on the axis to sign·c + shift.
static void map_rect(const json_t *rect, size_t axis, int sign, json_int_t shift) {
    json_int_t low = sign * number_at(rect, axis) + shift;
    json_int_t high = sign * number_at(rect, axis + 2) + shift;
    set_number(rect, axis, sign > 0 ? low : high);
    set_number(rect, axis + 2, sign > 0 ? high : low);
}

static json_t *offer_copy(const json_t *question, json_t *candidates) {
    json_t *copy = json_deep_copy(question);
    json_array_append_new(candidates, copy);
    return copy;
}

// Perhaps mirrored, and with its least coordinate at 0.
static void offer_at_origin(json_t *copy, size_t axis, int sign) {
    const json_t *box = json_object_get(copy, "box");
    const json_t *move = json_object_get(copy, "move");
    size_t side = sign > 0 ? axis : axis + 2;
    json_int_t least = sign * number_at(box, side);
    for (size_t i = 0; i < box_wall_count(copy); i++) {
        json_int_t own = sign * number_at(box_wall_at(copy, i), side);
        least = own < least ? own : least;
    }
    for (size_t i = 0; i < box_wall_count(copy); i++)
        map_rect(box_wall_at(copy, i), axis, sign, -least);
    map_rect(box, axis, sign, -least);
    set_number(move, axis, sign * number_at(move, axis));
}

// The box starts part of the way along its move.
static void offer_head_start(json_t *copy, json_int_t parts) {
    const json_t *move = json_object_get(copy, "move");
    for (size_t axis = 0; axis < 2; axis++) {
        json_int_t way = number_at(move, axis) / parts;
        map_rect(json_object_get(copy, "box"), axis, 1, way);
        set_number(move, axis, number_at(move, axis) - way);
    }
}

void box_shrink(const json_t *question, json_t *candidates) {
    for (size_t axis = 0; axis < 2; axis++)
        for (int sign = -1; sign <= 1; sign += 2)
            offer_at_origin(offer_copy(question, candidates), axis, sign);
    for (json_int_t parts = 2; parts <= 5; parts++)
        offer_head_start(offer_copy(question, candidates), parts);
}
