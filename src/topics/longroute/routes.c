#include "src/topics/longroute/routes.h"

#include <stdlib.h>

#include "common/memory.h"
#include "oracle/core/rng.h"

enum { STEP = 1000, PEN = 10 * STEP, LAP = 100, MAP = 1000 * STEP };

const char *route_kind_name(route_kind kind) {
    static const char *const names[] = {"walk", "scribble", "laps", "streets",
                                        "chords"};
    return names[kind];
}

static tb_point near(rng *rng, tb_point from, int32_t reach) {
    from.x += (int32_t)rng_between(rng, -reach, reach);
    from.y += (int32_t)rng_between(rng, -reach, reach);
    return from;
}

static tb_point next_corner(rng *rng, tb_point from) {
    int32_t *moved = rng_bool(rng) ? &from.x : &from.y;
    *moved += rng_bool(rng) ? STEP : -STEP;
    return from;
}

static tb_point next_node(rng *rng, route_kind kind, const tb_point *nodes, size_t i) {
    if (kind == ROUTE_CHORDS)
        return near(rng, nodes[0], MAP);
    if (kind == ROUTE_LAPS && i >= LAP)
        return nodes[i - LAP];
    if (kind == ROUTE_WALK || kind == ROUTE_LAPS)
        return near(rng, nodes[i - 1], STEP);
    tb_point node;
    do
        node = kind == ROUTE_STREETS ? next_corner(rng, nodes[i - 1])
                                     : near(rng, nodes[i - 1], STEP);
    while (abs(node.x) > PEN || abs(node.y) > PEN);
    return node;
}

tb_point *sample_route(route_kind kind, size_t segments, uint64_t seed) {
    rng rng = rng_stream(seed, route_kind_name(kind), 0, NO_LIMIT);
    tb_point *nodes = must_alloc(segments + 1, sizeof *nodes);
    for (size_t i = 1; i <= segments; i++)
        nodes[i] = next_node(&rng, kind, nodes, i);
    return nodes;
}

tb_point *sample_points(const tb_point *nodes, size_t segments, size_t count) {
    rng rng = rng_stream(1, "points", 0, NO_LIMIT);
    tb_point *points = must_alloc(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        tb_point node = nodes[rng_below(&rng, segments + 1)];
        points[i] = near(&rng, node, STEP);
    }
    return points;
}
