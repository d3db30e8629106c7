// Meshes whose numbers have been rounded.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/hex/compare.h"

static bool stands_for(hex_point expected, hex_point actual, const rules *rules) {
    size_t mark = exact_mark();
    bool near = compare_numbers(expected.x, actual.x, rules) &&
                compare_numbers(expected.z, actual.z, rules) &&
                compare_numbers(expected.y, actual.y, rules);
    exact_release(mark);
    return near;
}

static exact distance(hex_point a, hex_point b) {
    return q_add(q_add(q_abs(q_sub(a.x, b.x)), q_abs(q_sub(a.y, b.y))),
                 q_abs(q_sub(a.z, b.z)));
}

static hex_point snapped(hex_point point, const hex_mesh *onto, const rules *rules) {
    size_t same = hex_vertex_number(onto, point);
    if (same != HEX_ABSENT)
        return onto->vertices[same];
    const hex_point *best = NULL;
    for (size_t i = 0; rules->tolerance && i < onto->vertex_count; i++) {
        const hex_point *vertex = &onto->vertices[i];
        if (stands_for(*vertex, point, rules) &&
            (!best || q_less(distance(*vertex, point), distance(*best, point))))
            best = vertex;
    }
    return best ? *best : point;
}

void hex_snap(hex_soup *soup, const hex_mesh *onto, const rules *rules) {
    hex_mesh own = hex_weld(soup);
    hex_point *moved = must_alloc(own.vertex_count, sizeof *moved);
    for (size_t i = 0; i < own.vertex_count; i++)
        moved[i] = snapped(own.vertices[i], onto, rules);
    for (size_t i = 0; i < 3 * soup->count; i++) {
        hex_point *point = &soup->triangles[i / 3][i % 3];
        *point = moved[hex_vertex_number(&own, *point)];
    }
    free(moved);
    hex_mesh_free(&own);
}

typedef struct {
    const hex_point *corners;
    double rank;
} ranked;

static int by_rank(const void *first, const void *second) {
    const ranked *a = first, *b = second;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

// In order along a slanting line, so that partners get about the same index. That only
// says where to look first, so rounding cannot change the verdict.
static ranked *in_line(const hex_soup *soup) {
    ranked *line = must_alloc(soup->count, sizeof *line);
    for (size_t i = 0; i < soup->count; i++) {
        line[i].corners = soup->triangles[i];
        for (int j = 0; j < 3; j++)
            line[i].rank += q_to_double(soup->triangles[i][j].x) +
                            0.618034 * q_to_double(soup->triangles[i][j].z);
    }
    qsort(line, soup->count, sizeof *line, by_rank);
    return line;
}

typedef struct {
    ranked *expected, *actual;
    size_t count;
    const rules *rules;
    size_t *partners; // for each actual triangle
    bool *tried;
} pairing;

static bool may_pair(const pairing *pairs, size_t expected, size_t actual) {
    const hex_point *a = pairs->expected[expected].corners;
    const hex_point *b = pairs->actual[actual].corners;
    for (int turn = 0; turn < 3; turn++)
        if (stands_for(a[0], b[turn], pairs->rules) &&
            stands_for(a[1], b[(turn + 1) % 3], pairs->rules) &&
            stands_for(a[2], b[(turn + 2) % 3], pairs->rules))
            return true;
    return false;
}

// Kuhn's matching. Where rounding has blurred small triangles together, the first that
// fits may be another's only partner, so a triangle may ask one already paired to move.
static bool find_partner(pairing *pairs, size_t expected) {
    size_t count = pairs->count;
    for (size_t i = 0; i < 2 * count; i++) {
        size_t actual = (expected + i) % count;
        bool taken = pairs->partners[actual] != HEX_ABSENT;
        if (taken != (i >= count) || pairs->tried[actual] ||
            !may_pair(pairs, expected, actual))
            continue;
        pairs->tried[actual] = true;
        if (!taken || find_partner(pairs, pairs->partners[actual])) {
            pairs->partners[actual] = expected;
            return true;
        }
    }
    return false;
}

bool hex_pair_off(const hex_soup *expected, const hex_soup *actual,
                  const rules *rules) {
    size_t count = actual->count;
    pairing pairs = {in_line(expected),
                     in_line(actual),
                     count,
                     rules,
                     must_alloc(count, sizeof(size_t)),
                     must_alloc(count, sizeof(bool))};
    for (size_t i = 0; i < count; i++)
        pairs.partners[i] = HEX_ABSENT;
    bool paired = expected->count == count;
    for (size_t i = 0; paired && i < count; i++) {
        memset(pairs.tried, 0, count * sizeof(bool));
        paired = find_partner(&pairs, i);
    }
    free(pairs.expected);
    free(pairs.actual);
    free(pairs.partners);
    free(pairs.tried);
    return paired;
}
