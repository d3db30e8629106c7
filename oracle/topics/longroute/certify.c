// The certificate of a follower's move. route.closest-many has route.closest's.
#include "oracle/topics/longroute/longroute.h"

static void certify_gates(const json_t *question, vector p, follow_move move) {
    const json_t *route = route_of(question);
    exact reach = q_field(question, "reach");
    for (size_t i = move.from; i <= move.last && i + 2 < json_array_size(route); i++) {
        size_t mark = exact_mark();
        vector gate = v_item(route, i + 1);
        bool open =
            q_at_most(candidate_between(gate, gate, p).dist2, q_mul(reach, reach));
        certify(open == (i < move.last),
                "a follower looks as far as the first shut gate");
        exact_release(mark);
    }
}

// The choice is route.closest's on the stretch that was looked at.
static void certify_choice(const json_t *question, size_t index, follow_move move) {
    json_t *stretch = json_array();
    for (size_t i = move.from; i <= move.last + 1; i++)
        json_array_append(stretch, json_array_get(route_of(question), i));
    survey all = survey_route(stretch, v_item(points_of(question), index));
    route_certify_winner(&all, (tie_rule){.heading = heading_at(question, index)},
                         move.chosen - move.from);
    survey_free(&all);
    json_decref(stretch);
}

static void certify_moving_on(const json_t *route, vector p, follow_move move) {
    for (size_t i = move.chosen; i <= move.to && i + 2 < json_array_size(route); i++) {
        size_t mark = exact_mark();
        vector a = v_item(route, i), b = v_item(route, i + 1);
        bool past = q_sign(v_dot(v_sub(p, b), v_sub(b, a))) >= 0;
        certify(past == (i < move.to),
                "a follower stops at the first end not yet passed");
        exact_release(mark);
    }
}

void follow_certify(const json_t *question, size_t index, follow_move move) {
    vector p = v_item(points_of(question), index);
    certify_gates(question, p, move);
    certify_choice(question, index, move);
    certify_moving_on(route_of(question), p, move);
}
