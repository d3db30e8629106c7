// What puts a question in each class. "The winner" is the lowest nearest segment.
#include "oracle/topics/route/classes.h"

#include "oracle/topics/route/generate.h"
#include "oracle/topics/route/route.h"

static bool same_node(const json_t *route, size_t i, size_t j) {
    return json_equal(json_array_get(route, i), json_array_get(route, j));
}

static bool is_zero_length(const json_t *question) {
    const json_t *route = json_object_get(question, "route");
    for (size_t i = 0; i + 1 < json_array_size(route); i++)
        if (same_node(route, i, i + 1))
            return true;
    return false;
}

// Repeated nodes have their own class. Allowed in the others, they would let every
// failure shrink to a heap of nodes on one point.
static bool surveyed(const json_t *question, bool (*test)(const survey *all)) {
    if (is_zero_length(question))
        return false;
    survey all = survey_question(question);
    bool holds = test(&all);
    survey_free(&all);
    return holds;
}

static candidate winner(const survey *all) {
    return candidate_on(all->route, all->first, all->point);
}

static bool lands_inside(const survey *all) {
    exact raw = winner(all).raw;
    return q_sign(raw) > 0 && q_less(raw, q_int(1));
}

static bool is_interior(const json_t *question) {
    return surveyed(question, lands_inside);
}

static bool falls_behind(const survey *all) {
    return q_sign(winner(all).raw) < 0;
}

static bool is_clamp_start(const json_t *question) {
    return surveyed(question, falls_behind);
}

static bool overshoots_the_end(const survey *all) {
    return all->first == all->segments - 1 && q_less(q_int(1), winner(all).raw);
}

static bool is_clamp_end(const json_t *question) {
    return surveyed(question, overshoots_the_end);
}

static bool projects_on_a_node(const survey *all) {
    exact raw = winner(all).raw;
    return q_sign(raw) == 0 || q_equal(raw, q_int(1));
}

static bool is_on_boundary(const json_t *question) {
    return surveyed(question, projects_on_a_node);
}

static bool touches(const survey *all) {
    return q_sign(all->dist2[all->first]) == 0;
}

static bool is_on_route(const json_t *question) {
    return surveyed(question, touches);
}

static bool ties_with_the_next(const survey *all) {
    size_t next = all->first + 1;
    return next < all->segments && !same_node(all->route, all->first, next + 1) &&
           !touches(all) && q_equal(winner(all).t, q_int(1));
}

static bool is_tie_at_bend(const json_t *question) {
    return surveyed(question, ties_with_the_next);
}

static bool ties_elsewhere(const survey *all) {
    return !v_equal(winner(all).point,
                    candidate_on(all->route, all->last, all->point).point);
}

static bool is_tie_apart(const json_t *question) {
    return surveyed(question, ties_elsewhere);
}

static bool retraces_the_winner(const survey *all) {
    for (size_t i = all->first + 1; i < all->segments; i++)
        if (same_node(all->route, i, all->first + 1) &&
            same_node(all->route, i + 1, all->first))
            return true;
    return false;
}

static bool is_out_and_back(const json_t *question) {
    return surveyed(question, retraces_the_winner);
}

static bool is_loop(const json_t *question) {
    const json_t *route = json_object_get(question, "route");
    size_t nodes = json_array_size(route);
    return nodes >= 4 && same_node(route, 0, nodes - 1);
}

// Whether one of these segments loses by less than the gap between two doubles.
static bool barely_loses(const survey *all, size_t from, size_t to) {
    exact least = all->dist2[all->first];
    exact bound = q_add(least, q_div(least, q_int(INT64_C(1) << 53)));
    for (size_t i = from; i < to; i++)
        if (q_less(least, all->dist2[i]) && q_less(all->dist2[i], bound))
            return true;
    return false;
}

static bool earlier_barely_loses(const survey *all) {
    return barely_loses(all, 0, all->first);
}

static bool later_barely_loses(const survey *all) {
    return barely_loses(all, all->last + 1, all->segments);
}

static bool is_near_tie(const json_t *question) {
    return surveyed(question, earlier_barely_loses);
}

static bool is_near_tie_early(const json_t *question) {
    return surveyed(question, later_barely_loses);
}

static bool is_extreme(const json_t *question) {
    return ivecs_are_extreme(json_object_get(question, "route"));
}

static bool misses_an_end_by_a_hair(const survey *all) {
    vector d =
        v_sub(v_item(all->route, all->first + 1), v_item(all->route, all->first));
    exact raw = winner(all).raw;
    exact off = q_min(q_abs(raw), q_abs(q_sub(raw, q_int(1))));
    return q_equal(q_mul(off, v_dot(d, d)), q_int(1));
}

static bool is_near_end(const json_t *question) {
    return surveyed(question, misses_an_end_by_a_hair);
}

static bool is_heading_near_tie(const json_t *question) {
    return route_is_heading_against(question) &&
           (is_near_tie(question) || is_near_tie_early(question));
}

static bool is_heading_extreme(const json_t *question) {
    return json_object_get(question, "heading") && is_extreme(question);
}

// clang-format off
#define CLASSES_OF_BOTH_OPS \
    {"interior", "The closest point is strictly inside a segment.", \
     route_make_interior, is_interior, 0}, \
    {"clamp-start", "The point lies behind the route's first node, which is closest.", \
     route_make_clamp_start, is_clamp_start, 0}, \
    {"clamp-end", "The point lies past the route's last node, which is closest.", \
     route_make_clamp_end, is_clamp_end, 0}, \
    {"on-boundary", "The point projects exactly onto an end: raw is 0 or 1.", \
     route_make_on_boundary, is_on_boundary, 0}, \
    {"tie-at-bend", "The point is outside a bend, and two segments offer that node.", \
     route_make_tie_at_bend, is_tie_at_bend, 0}, \
    {"tie-apart", "Two different spots on the route are equally near.", \
     route_make_tie_apart, is_tie_apart, 0}, \
    {"on-route", "The point is on the route, at distance 0.", \
     route_make_on_route, is_on_route, 0}, \
    {"out-and-back", "The route comes back along its nearest segment.", \
     route_make_out_and_back, is_out_and_back, 0}, \
    {"loop", "The route ends where it began.", route_make_loop, is_loop, 0}, \
    {"zero-length", "A node is repeated, so a segment has no length.", \
     route_make_zero_length, is_zero_length, 0}, \
    {"near-tie", "A later segment wins by less than a double can tell.", \
     route_make_near_tie, is_near_tie, NEAR_TIE_REACH}, \
    {"near-tie-early", "An earlier segment wins by less than a double can tell.", \
     route_make_near_tie_early, is_near_tie_early, NEAR_TIE_REACH}, \
    {"extreme", "Nodes near the ends of int32_t; some distances need 128 bits.", \
     route_make_extreme, is_extreme, NO_LIMIT}, \
    {"random", "Any route and any point.", route_make_random, NULL, 0}
// clang-format on

const case_class route_candidates_classes[] = {
    CLASSES_OF_BOTH_OPS,
    {"near-end", "raw is as near to 0 or 1 as it can be without being equal.",
     route_make_near_end, is_near_end, 0},
    {0},
};

const case_class route_closest_classes[] = {
    CLASSES_OF_BOTH_OPS,
    {"heading-back",
     "The lowest tie runs against the heading, and a later one with it.",
     route_make_heading_back, route_is_heading_back, 0},
    {"heading-out", "There is a tie, and the lowest runs with the heading.",
     route_make_heading_out, route_is_heading_out, 0},
    {"heading-across", "The heading is zero, or square on to one of the ties.",
     route_make_heading_across, route_is_heading_across, 0},
    {"heading-against", "Only farther segments run with the heading.",
     route_make_heading_against, route_is_heading_against, 0},
    {"heading-at-rest", "The lowest tie has no length, so it runs with no heading.",
     route_make_heading_at_rest, route_is_heading_at_rest, 0},
    {"heading-near-tie", "The heading suits a segment that loses by a hair.",
     route_make_heading_near_tie, is_heading_near_tie, NEAR_TIE_REACH},
    {"heading-extreme",
     "The route and the heading span int32_t; d·heading needs 65 bits.",
     route_make_heading_extreme, is_heading_extreme, NO_LIMIT},
    {0},
};
