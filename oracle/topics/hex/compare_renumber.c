// The quick way to pass a right map: by its spelling, with no arithmetic.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/hex/compare.h"

enum { NUMBER_BITS = 21 };

// Each vertex's number in `numbers`, which has an entry for each spelling met so far.
static size_t *number_vertices(const json_t *vertices, json_t *numbers) {
    size_t *found = must_alloc(json_array_size(vertices), sizeof *found);
    text key = {0};
    for (size_t i = 0; i < json_array_size(vertices); i++) {
        const json_t *vertex = json_array_get(vertices, i);
        text_cut(&key, 0);
        for (size_t j = 0; j < json_array_size(vertex); j++) {
            const char *typed = json_string_value(json_array_get(vertex, j));
            text_add(&key, typed && !strchr(typed, ' ') ? typed : "?");
            text_add(&key, " ");
        }
        if (!json_object_get(numbers, text_string(&key)))
            json_object_set_new(numbers, text_string(&key),
                                json_integer((json_int_t)json_object_size(numbers)));
        found[i] =
            (size_t)json_integer_value(json_object_get(numbers, text_string(&key)));
    }
    text_free(&key);
    return found;
}

// Three numbers in one, starting from whichever makes it least; UINT64_MAX for junk.
static uint64_t packed(const json_t *triangle, const size_t *numbers, size_t count) {
    uint64_t at[3], least = UINT64_MAX;
    for (size_t i = 0; i < 3; i++) {
        const json_t *index = json_array_get(triangle, i);
        if (json_array_size(triangle) != 3 || !json_is_integer(index) ||
            (uint64_t)json_integer_value(index) >= count)
            return UINT64_MAX;
        at[i] = numbers[json_integer_value(index)];
    }
    for (size_t i = 0; i < 3; i++) {
        uint64_t all =
            (at[i] << NUMBER_BITS | at[(i + 1) % 3]) << NUMBER_BITS | at[(i + 2) % 3];
        least = all < least ? all : least;
    }
    return least;
}

static int ascending(const void *first, const void *second) {
    const uint64_t *a = first, *b = second;
    return (*a > *b) - (*a < *b);
}

static uint64_t *sorted_triangles(const json_t *answer, json_t *numbers) {
    const json_t *vertices = json_object_get(answer, "vertices");
    const json_t *triangles = json_object_get(answer, "triangles");
    size_t *renumbered = number_vertices(vertices, numbers);
    uint64_t *all = must_alloc(json_array_size(triangles), sizeof *all);
    for (size_t i = 0; i < json_array_size(triangles); i++)
        all[i] =
            packed(json_array_get(triangles, i), renumbered, json_array_size(vertices));
    qsort(all, json_array_size(triangles), sizeof *all, ascending);
    free(renumbered);
    return all;
}

bool hex_is_renumbered(const json_t *expected, const json_t *actual) {
    size_t vertices = json_array_size(json_object_get(expected, "vertices"));
    size_t triangles = json_array_size(json_object_get(expected, "triangles"));
    if (vertices == 0 || vertices >> (NUMBER_BITS - 1) != 0 ||
        json_array_size(json_object_get(actual, "vertices")) != vertices ||
        json_array_size(json_object_get(actual, "triangles")) != triangles)
        return false;
    json_t *numbers = json_object();
    uint64_t *wanted = sorted_triangles(expected, numbers);
    bool distinct = json_object_size(numbers) == vertices;
    uint64_t *given = sorted_triangles(actual, numbers);
    bool same = distinct && memcmp(wanted, given, triangles * sizeof *given) == 0;
    free(wanted);
    free(given);
    json_decref(numbers);
    return same;
}
