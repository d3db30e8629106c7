// Reading a mesh from an answer.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/hex/compare.h"

static exact read_number(const json_t *value, const rules *rules) {
    exact number = q_read(value);
    if (!number || rules->any_spelling)
        return number;
    const char *typed = json_string_value(value);
    return typed && strcmp(typed, q_text(number)) == 0 ? number : NULL;
}

static bool read_point(const json_t *value, const rules *rules, hex_point *point) {
    *point = (hex_point){.x = read_number(json_array_get(value, 0), rules),
                         .y = read_number(json_array_get(value, 1), rules),
                         .z = read_number(json_array_get(value, 2), rules)};
    return json_array_size(value) == 3 && point->x && point->y && point->z;
}

static bool refuse_point(const char *list, size_t index, const rules *rules,
                         text *why) {
    text_printf(why, "Item %zu of `%s` has a point that is not three %s.", index, list,
                rules->any_spelling ? "numbers" : "fractions in lowest terms");
    return false;
}

static bool read_loose(const json_t *triangles, const rules *rules, hex_soup *soup,
                       text *why) {
    for (size_t i = 0; i < json_array_size(triangles); i++) {
        hex_point at[3];
        for (size_t j = 0; j < 3; j++)
            if (!read_point(json_array_get(json_array_get(triangles, i), j), rules,
                            &at[j]))
                return refuse_point("triangles", i, rules, why);
        hex_add(soup, at[0], at[1], at[2]);
    }
    return true;
}

static bool add_numbered(const json_t *triangle, const hex_point *points, size_t count,
                         hex_soup *soup) {
    hex_point at[3];
    for (size_t j = 0; j < 3; j++) {
        exact number = q_item(triangle, j);
        if (!number || !q_is_whole(number) || q_sign(number) < 0 ||
            !q_less(number, q_int((int64_t)count)))
            return false;
        at[j] = points[q_to_int(number)];
    }
    hex_add(soup, at[0], at[1], at[2]);
    return true;
}

static bool read_numbered(const json_t *vertices, const json_t *triangles,
                          const rules *rules, hex_soup *soup, text *why) {
    size_t count = json_array_size(vertices);
    hex_point *points = must_alloc(count, sizeof *points);
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++) {
        sound = read_point(json_array_get(vertices, i), rules, &points[i]) ||
                refuse_point("vertices", i, rules, why);
        points[i].owner = i;
    }
    for (size_t i = 0; sound && i < json_array_size(triangles); i++) {
        sound = add_numbered(json_array_get(triangles, i), points, count, soup);
        if (!sound)
            text_printf(why, "Triangle %zu names a vertex that is not among the %zu.",
                        i, count);
    }
    free(points);
    return sound;
}

bool hex_read_answer(const json_t *answer, bool is_map, const rules *rules,
                     hex_soup *soup, text *why) {
    const json_t *triangles = json_object_get(answer, "triangles");
    if (!json_is_array(triangles)) {

        text_add(why, "The answer has no list of `triangles`.");
        return false;
    }
    for (size_t i = 0; i < json_array_size(triangles); i++) {
        if (json_array_size(json_array_get(triangles, i)) != 3) {
            text_printf(why, "Triangle %zu is not a list of three corners.", i);
            return false;
        }
    }
    if (!is_map)
        return read_loose(triangles, rules, soup, why);
    return read_numbered(json_object_get(answer, "vertices"), triangles, rules, soup,
                         why);
}

void hex_forget_owners(hex_soup *soup) {
    for (size_t i = 0; i < 3 * soup->count; i++)
        soup->triangles[i / 3][i % 3].owner = 0;
}

void hex_surface_free(hex_surface *surface) {
    hex_soup_free(&surface->soup);
    hex_mesh_free(&surface->mesh);
}
