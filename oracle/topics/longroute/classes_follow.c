#include "oracle/topics/longroute/generate.h"
#include "oracle/topics/longroute/longroute.h"

// One move, beside what a search of the whole route would say.
typedef struct {
    const json_t *question;
    const json_t *heading;
    follow_move move;
    survey all;
} moment;

static bool some_move(const json_t *question, bool (*test)(const moment *)) {
    moment now = {.question = question};
    bool found = false;
    for (size_t i = 0; i < json_array_size(points_of(question)) && !found; i++) {
        now.move = follow_next(question, i, now.move);
        now.heading = heading_at(question, i);
        now.all = survey_route(route_of(question), v_item(points_of(question), i));
        found = test(&now);
        survey_free(&now.all);
    }
    return found;
}

static bool resists_a_later_segment(const moment *now) {
    return now->all.first > now->move.to;
}

static bool is_coming_back(const moment *now) {
    size_t at = now->move.to;
    return at > 0 && now->all.first == at - 1 &&
           v_equal(v_item(now->all.route, at - 1), v_item(now->all.route, at + 1));
}

static bool finishes_where_it_began(const moment *now) {
    size_t segments = now->all.segments;
    return segments > 2 && now->move.to == segments - 1 && now->all.first == 0 &&
           v_equal(v_item(now->all.route, 0), v_item(now->all.route, segments));
}

static bool straddles(const json_t *route, size_t segment, size_t line) {
    vector a = v_item(route, line), d = v_sub(v_item(route, line + 1), a);
    return q_sign(v_cross(d, v_sub(v_item(route, segment), a))) *
               q_sign(v_cross(d, v_sub(v_item(route, segment + 1), a))) <
           0;
}

static bool ignores_a_crossing(const moment *now) {
    return straddles(now->all.route, now->move.to, now->all.first) &&
           straddles(now->all.route, now->all.first, now->move.to);
}

static bool waits_at_a_node(const moment *now) {
    candidate here = candidate_on(now->all.route, now->move.to, now->all.point);
    return now->all.last < now->move.from && q_sign(here.raw) < 0;
}

static exact reach_to_spare(const moment *now) {
    vector gap = v_sub(now->all.point, v_item(now->all.route, now->move.chosen));
    exact reach = q_field(now->question, "reach");
    return q_sub(q_mul(reach, reach), v_dot(gap, gap));
}

static bool cuts_a_corner(const moment *now) {
    return now->move.chosen > now->move.from && q_sign(reach_to_spare(now)) > 0;
}

static bool needs_all_its_reach(const moment *now) {
    return now->move.chosen > now->move.from && q_sign(reach_to_spare(now)) == 0;
}

static bool jumps_two_gates(const moment *now) {
    return now->move.to >= now->move.last + 2;
}

static bool stops_just_short(const moment *now) {
    vector a = v_item(now->all.route, now->move.to);
    vector b = v_item(now->all.route, now->move.to + 1);
    return now->move.to + 1 < now->all.segments &&
           q_equal(v_dot(v_sub(now->all.point, b), v_sub(b, a)), q_int(-1));
}

static bool is_almost_past(const json_t *question) {
    return some_move(question, stops_just_short);
}

static bool turns_by_its_heading(const moment *now) {
    follow_move move = now->move;
    return move.chosen > move.from &&
           q_equal(now->all.dist2[move.chosen], now->all.dist2[move.from]);
}

static bool holds_its_tie(const moment *now) {
    return now->heading && now->move.to == now->all.first &&
           now->all.last > now->all.first;
}

static bool is_heading_turn(const json_t *question) {
    return some_move(question, turns_by_its_heading);
}

static bool is_heading_held(const json_t *question) {
    return some_move(question, holds_its_tie);
}

static bool is_hairpin(const json_t *question) {
    return some_move(question, resists_a_later_segment);
}

static bool is_out_and_back(const json_t *question) {
    return some_move(question, is_coming_back);
}

static bool is_loop(const json_t *question) {
    return some_move(question, finishes_where_it_began);
}

static bool is_eight(const json_t *question) {
    return some_move(question, ignores_a_crossing);
}

static bool is_step_back(const json_t *question) {
    return some_move(question, waits_at_a_node);
}

static bool is_cut_corner(const json_t *question) {
    return some_move(question, cuts_a_corner);
}

static bool is_on_gate(const json_t *question) {
    return some_move(question, needs_all_its_reach);
}

static bool is_leap(const json_t *question) {
    return some_move(question, jumps_two_gates);
}

const case_class follow_classes[] = {
    {"hairpin", "A later segment is nearer, but a shut gate hides it.",
     follow_make_hairpin, is_hairpin, 0},
    {"out-and-back", "The follower turns round and comes back along the same line.",
     follow_make_out_and_back, is_out_and_back, 0},
    {"loop", "The follower finishes a route that ends where it began.",
     follow_make_loop, is_loop, 0},
    {"figure-of-eight", "The closest segment crosses the follower's own.",
     follow_make_eight, is_eight, 0},
    {"step-back", "The point goes back over a node, where the follower waits.",
     follow_make_step_back, is_step_back, 0},
    {"cut-corner", "The follower passes a node that is well within its reach.",
     follow_make_cut_corner, is_cut_corner, 0},
    {"on-gate", "The follower passes a node that is exactly its reach away.",
     follow_make_on_gate, is_on_gate, 0},
    {"leap", "One move goes past two nodes that are out of reach.", follow_make_leap,
     is_leap, 0},
    {"almost-past",
     "The point is as near to level with an end as it can be, short of it.",
     follow_make_almost_past, is_almost_past, 0},
    {"zero-length", "A node is repeated, so a segment has no length.",
     follow_make_zero_length, repeats_a_node, 0},
    {"border", "A point is in a corner of the map, and the route reaches its edge.",
     follow_make_border, has_a_point_in_a_corner, 0},
    {"extreme", "Nodes near the ends of int32_t, and any reach.", follow_make_extreme,
     has_extreme_nodes, NO_LIMIT},
    {"random", "Any route, any start, and points near its nodes in turn.",
     follow_make_random, NULL, 0},
    {"heading-turn", "The heading turns the follower round short of the far end.",
     follow_make_heading_turn, is_heading_turn, 0},
    {"heading-held",
     "There is a heading and a tie, and the follower stays on the lowest.",
     follow_make_heading_held, is_heading_held, 0},
    {0},
};
