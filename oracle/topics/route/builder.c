#include "oracle/topics/route/builder.h"

#include <string.h>

#include "oracle/topics/route/solve.h"

route_builder builder_start(rng *rng) {
    return (route_builder){.rng = rng, .reach = rng_bound(rng)};
}

void builder_insert(route_builder *route, size_t index, ivec node) {
    certify(route->count < BUILDER_MOST_NODES, "a generated route fits its builder");
    memmove(&route->nodes[index + 1], &route->nodes[index],
            (route->count - index) * sizeof(ivec));
    route->nodes[index] = node;
    route->count++;
}

void builder_add(route_builder *route, ivec node) {
    builder_insert(route, route->count, node);
}

void builder_reverse(route_builder *route) {
    for (size_t i = 0; i < route->count / 2; i++) {
        ivec early = route->nodes[i];
        route->nodes[i] = route->nodes[route->count - 1 - i];
        route->nodes[route->count - 1 - i] = early;
    }
}

static exact dist2_from_origin(ivec a, ivec b) {
    return candidate_between(ivec_exact(a), ivec_exact(b), ivec_exact((ivec){0, 0}))
        .dist2;
}

static void extend_end(route_builder *route, exact least) {
    for (size_t tries = rng_below(route->rng, 4); tries > 0; tries--) {
        ivec next = ivec_random(route->rng, route->reach);
        ivec last = route->nodes[route->count - 1];
        if (!ivec_equal(last, next) && q_less(least, dist2_from_origin(last, next)))
            builder_add(route, next);
    }
}

void builder_extend(route_builder *route) {
    exact least = dist2_from_origin(route->nodes[0], route->nodes[1]);
    for (size_t i = 1; i + 1 < route->count; i++)
        least = q_min(least, dist2_from_origin(route->nodes[i], route->nodes[i + 1]));
    for (int end = 0; end < 2; end++) {
        extend_end(route, least);
        builder_reverse(route);
    }
}

json_t *builder_question(const route_builder *route) {
    ivec all[BUILDER_MOST_NODES + 1] = {{0, 0}};
    memcpy(&all[1], route->nodes, route->count * sizeof(ivec));
    ivecs_scatter(route->rng, all, route->count + 1, route->reach);
    return json_pack("{soso}", "route", ivecs_json(&all[1], route->count), "point",
                     ivec_json(all[0]));
}

json_t *builder_finish(route_builder *route) {
    builder_extend(route);
    return builder_question(route);
}
