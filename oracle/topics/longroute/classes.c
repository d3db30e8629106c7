#include <stdlib.h>

#include "oracle/geometry/lattice.h"
#include "oracle/topics/longroute/generate.h"
#include "oracle/topics/longroute/longroute.h"
#include "oracle/topics/route/generate.h"

// Whether `test` holds for some point and some segment other than its winner.
static bool some_rival(const json_t *question, bool (*test)(const survey *, size_t)) {
    bool found = false;
    for (size_t i = 0; i < json_array_size(points_of(question)) && !found; i++) {
        survey all = survey_route(route_of(question), v_item(points_of(question), i));
        for (size_t rival = 0; rival < all.segments && !found; rival++)
            found = rival != all.first && test(&all, rival);
        survey_free(&all);
    }
    return found;
}

static exact outside_by(exact value, exact a, exact b) {
    return q_max(q_int(0), q_max(q_sub(q_min(a, b), value), q_sub(value, q_max(a, b))));
}

static exact box_dist2(const survey *all, size_t segment) {
    vector a = v_item(all->route, segment), b = v_item(all->route, segment + 1);
    vector gap = {outside_by(all->point.x, a.x, b.x),
                  outside_by(all->point.y, a.y, b.y)};
    return v_dot(gap, gap);
}

static exact loses_by(const survey *all, size_t rival) {
    return q_sub(all->dist2[rival], all->dist2[all->first]);
}

static bool same_nodes(const json_t *route, size_t i, size_t j) {
    return json_equal(json_array_get(route, i), json_array_get(route, j));
}

// Both segments have a length and a distance, or a shrunk case would be a single dot.
static bool ties_with_the_box(const survey *all, size_t rival) {
    return !same_nodes(all->route, rival, rival + 1) &&
           !same_nodes(all->route, all->first, all->first + 1) &&
           q_sign(all->dist2[rival]) > 0 &&
           q_equal(all->dist2[rival], box_dist2(all, all->first));
}

static bool has_a_nearer_box(const survey *all, size_t rival) {
    return q_less(box_dist2(all, rival), box_dist2(all, all->first));
}

static bool loses_by_under_one(const survey *all, size_t rival) {
    return q_sign(loses_by(all, rival)) > 0 && q_less(loses_by(all, rival), q_int(1));
}

static bool loses_by_a_hair(const survey *all, size_t rival) {
    exact scaled = q_mul(loses_by(all, rival), q_int(INT64_C(1) << 53));
    return q_sign(scaled) > 0 && q_less(scaled, all->dist2[all->first]);
}

static bool is_a_copy(const survey *all, size_t rival) {
    const json_t *route = all->route;
    size_t best = all->first;
    return (same_nodes(route, best, rival) && same_nodes(route, best + 1, rival + 1)) ||
           (same_nodes(route, best, rival + 1) && same_nodes(route, best + 1, rival));
}

static bool returns_to_the_point(const survey *all, size_t rival) {
    return rival > all->first + 1 && q_sign(all->dist2[rival]) == 0;
}

static bool is_box_tie(const json_t *question) {
    return some_rival(question, ties_with_the_box);
}

static bool is_decoy(const json_t *question) {
    return some_rival(question, has_a_nearer_box);
}

static bool is_close_call(const json_t *question) {
    return some_rival(question, loses_by_under_one);
}

static bool is_near_tie(const json_t *question) {
    return some_rival(question, loses_by_a_hair);
}

static bool is_laps(const json_t *question) {
    return some_rival(question, is_a_copy);
}

static bool is_hub(const json_t *question) {
    return some_rival(question, returns_to_the_point);
}

bool repeats_a_node(const json_t *question) {
    for (size_t i = 1; i < json_array_size(route_of(question)); i++)
        if (same_nodes(route_of(question), i - 1, i))
            return true;
    return false;
}

bool has_extreme_nodes(const json_t *question) {
    return ivecs_are_extreme(route_of(question));
}

bool has_a_point_in_a_corner(const json_t *question) {
    const json_t *route = route_of(question);
    int64_t most = 0;
    for (size_t i = 0; i < json_array_size(route); i++) {
        ivec node = ivec_read(json_array_get(route, i));
        most = llabs(node.x) > most ? llabs(node.x) : most;
        most = llabs(node.y) > most ? llabs(node.y) : most;
    }
    for (size_t i = 0; i < json_array_size(points_of(question)); i++) {
        ivec point = ivec_read(json_array_get(points_of(question), i));
        if (most > 0 && llabs(point.x) == most && llabs(point.y) == most)
            return true;
    }
    return false;
}

const case_class many_classes[] = {
    {"box-tie", "The winner ties with a later segment, and so does its box.",
     many_make_box_tie, is_box_tie, 0},
    {"decoy", "The nearest box does not hold the nearest segment.", many_make_decoy,
     is_decoy, 0},
    {"close-call", "A segment loses by less than 1 in dist2.", many_make_close_call,
     is_close_call, 0},
    {"laps", "The nearest segment is walked again, in either direction.",
     many_make_laps, is_laps, 0},
    {"hub", "The route keeps coming back through the point.", many_make_hub, is_hub, 0},
    {"zero-length", "The route rests at a node, for one segment or many.",
     many_make_zero_length, repeats_a_node, 0},
    {"border", "A point is in a corner of the map, and the route reaches its edge.",
     many_make_border, has_a_point_in_a_corner, 0},
    {"near-tie", "A segment loses by less than a double can tell.", many_make_near_tie,
     is_near_tie, NEAR_TIE_REACH},
    {"extreme", "Nodes near the ends of int32_t; some boxes are 65 bits away.",
     many_make_extreme, has_extreme_nodes, NO_LIMIT},
    {"random", "A wandering route and any points.", many_make_random, NULL, 0},
    {0},
};
