// route.follow: look ahead through the open gates, choose, and move on.
#include <stdio.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/longroute/longroute.h"

enum { MOST_MOVES_EXPLAINED = 12 };

static bool gate_is_open(const json_t *route, size_t node, vector p, exact reach) {
    size_t mark = exact_mark();
    vector gap = v_sub(p, v_item(route, node));
    bool open = q_at_most(v_dot(gap, gap), q_mul(reach, reach));
    exact_release(mark);
    return open;
}

// Whether a later segment takes the lead from an earlier one.
static bool beats(const json_t *route, size_t later, size_t earlier, vector p,
                  const json_t *heading) {
    size_t mark = exact_mark();
    int order = q_compare(candidate_on(route, later, p).dist2,
                          candidate_on(route, earlier, p).dist2);
    exact_release(mark);
    return order < 0 || (order == 0 && heading_sign(route, later, heading) > 0 &&
                         heading_sign(route, earlier, heading) <= 0);
}

static bool closest_is_the_end(const json_t *route, size_t segment, vector p) {
    size_t mark = exact_mark();
    bool end =
        v_equal(candidate_on(route, segment, p).point, v_item(route, segment + 1));
    exact_release(mark);
    return end;
}

follow_move follow_next(const json_t *question, size_t index, follow_move before) {
    const json_t *route = route_of(question);
    size_t final = json_array_size(route) - 2;
    size_t mark = exact_mark();
    vector p = v_item(points_of(question), index);
    exact reach = q_field(question, "reach");
    size_t start = (size_t)json_integer_value(json_object_get(question, "start"));
    follow_move move = {.from = index == 0 ? start : before.to};

    move.last = move.chosen = move.from;
    while (move.last < final && gate_is_open(route, move.last + 1, p, reach))
        if (beats(route, ++move.last, move.chosen, p, heading_at(question, index)))
            move.chosen = move.last;
    move.to = move.chosen;
    while (move.to < final && closest_is_the_end(route, move.to, p))
        move.to++;
    follow_certify(question, index, move);
    exact_release(mark);
    return move;
}

json_t *follow_solve(const json_t *question) {
    json_t *results = json_array();
    follow_move move = {0};
    for (size_t i = 0; i < json_array_size(points_of(question)); i++) {
        move = follow_next(question, i, move);
        size_t mark = exact_mark();
        json_array_append_new(results, route_answer_on(route_of(question), move.to,
                                                       v_item(points_of(question), i)));
        exact_release(mark);
    }
    return json_pack("{so}", "results", results);
}

void follow_explain(const json_t *question, working *steps) {
    size_t points = json_array_size(points_of(question));
    working_step(steps, "", "point\tlooks at\tchooses\tends on\tt");
    follow_move move = {0};
    for (size_t i = 0; i < points && i < MOST_MOVES_EXPLAINED; i++) {
        move = follow_next(question, i, move);
        vector p = v_item(points_of(question), i);
        char field[32];
        (void)snprintf(field, sizeof field, "results.%zu", i);
        working_step(
            steps, field, "%s\t%zu to %zu\t%zu\t%zu\t%s", phrase_point(p).text,
            move.from, move.last, move.chosen, move.to,
            phrase_number(candidate_on(route_of(question), move.to, p).t).text);
    }
    if (points > MOST_MOVES_EXPLAINED)
        working_step(steps, "results", "(%d of the %zu points)", MOST_MOVES_EXPLAINED,
                     points);
}

static void drop_move(json_t *question, size_t index) {
    json_array_remove(json_object_get(question, "points"), index);
    json_array_remove(json_object_get(question, "headings"), index);
}

// A point and its heading must go together.
static void offer_without_the_last_move(const json_t *question, json_t *candidates) {
    json_t *shorter = json_deep_copy(question);
    drop_move(shorter, json_array_size(points_of(question)) - 1);
    json_array_append_new(candidates, shorter);
}

// Forgets the first move and the route behind it, which dropping either alone can't do.
void follow_shrink(const json_t *question, json_t *candidates) {
    if (json_array_size(points_of(question)) == 0)
        return;
    if (heading_at(question, 0))
        offer_without_the_last_move(question, candidates);
    follow_move move = follow_next(question, 0, (follow_move){0});
    for (int keep_point = 0; keep_point < 2; keep_point++) {
        json_t *later = json_deep_copy(question);
        json_object_del(later, "start");
        if (!keep_point)
            drop_move(later, 0);
        for (size_t i = keep_point ? move.from : move.to; i > 0; i--)
            json_array_remove(json_object_get(later, "route"), 0);
        if (!json_equal(later, question))
            json_array_append(candidates, later);
        json_decref(later);
    }
}
