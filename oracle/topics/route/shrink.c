// A loop, a retraced segment or a repeated node stays one only if its copies move
// together, and a tie often survives only if the rest of the route goes all at once.
#include "oracle/geometry/lattice.h"
#include "oracle/topics/route/route.h"

enum { SHRINK_MOST_NODES = 32 };

static void offer(const json_t *question, json_t *route, json_t *candidates) {
    json_t *simpler = json_deep_copy(question);
    json_object_set_new(simpler, "route", route);
    json_array_append_new(candidates, simpler);
}

static json_t *nodes_between(const json_t *route, size_t first, size_t last) {
    json_t *part = json_array();
    for (size_t i = first; i <= last; i++)
        json_array_append_new(part, json_deep_copy(json_array_get(route, i)));
    return part;
}

static void offer_the_nearest_part(const json_t *question, json_t *candidates) {
    survey all = survey_question(question);
    survey_free(&all);
    if (all.last - all.first + 1 < all.segments)
        offer(question, nodes_between(all.route, all.first, all.last + 1), candidates);
    if (all.segments > 2) {
        json_t *there_and_back = nodes_between(all.route, all.first, all.first + 1);
        json_array_append_new(there_and_back,
                              json_deep_copy(json_array_get(all.route, all.first)));
        offer(question, there_and_back, candidates);
    }
}

static void offer_moved(const json_t *question, const json_t *node, ivec to,
                        json_t *candidates) {
    json_t *route = json_deep_copy(json_object_get(question, "route"));
    for (size_t i = 0; i < json_array_size(route); i++)
        if (json_equal(json_array_get(route, i), node))
            json_array_set_new(route, i, ivec_json(to));
    offer(question, route, candidates);
}

static int64_t one_nearer_zero(int64_t value) {
    return value > 0 ? value - 1 : value + 1;
}

static void offer_moves(const json_t *question, const json_t *node,
                        json_t *candidates) {
    ivec at = ivec_read(node);
    if (at.x != 0) {
        offer_moved(question, node, (ivec){at.x / 2, at.y}, candidates);
        offer_moved(question, node, (ivec){one_nearer_zero(at.x), at.y}, candidates);
    }
    if (at.y != 0) {
        offer_moved(question, node, (ivec){at.x, at.y / 2}, candidates);
        offer_moved(question, node, (ivec){at.x, one_nearer_zero(at.y)}, candidates);
    }
}

static bool is_second_copy(const json_t *route, size_t index) {
    size_t earlier = 0;
    for (size_t i = 0; i < index; i++)
        earlier +=
            json_equal(json_array_get(route, i), json_array_get(route, index)) != 0;
    return earlier == 1;
}

void route_shrink(const json_t *question, json_t *candidates) {
    offer_the_nearest_part(question, candidates);
    const json_t *route = json_object_get(question, "route");
    if (json_array_size(route) > SHRINK_MOST_NODES)
        return;
    for (size_t i = 1; i < json_array_size(route); i++)
        if (is_second_copy(route, i))
            offer_moves(question, json_array_get(route, i), candidates);
}
