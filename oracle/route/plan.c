#include "oracle/route/plan.h"

#include <string.h>

#include "oracle/route/solve.h"

plan plan_start(dice *dice) {
    return (plan){.dice = dice, .reach = dice_reach(dice)};
}

void plan_insert(plan *route, size_t index, peg node) {
    certify(route->count < PLAN_MOST_NODES, "a generated route fits its plan");
    memmove(&route->nodes[index + 1], &route->nodes[index],
            (route->count - index) * sizeof(peg));
    route->nodes[index] = node;
    route->count++;
}

void plan_add(plan *route, peg node) {
    plan_insert(route, route->count, node);
}

void plan_reverse(plan *route) {
    for (size_t i = 0; i < route->count / 2; i++) {
        peg early = route->nodes[i];
        route->nodes[i] = route->nodes[route->count - 1 - i];
        route->nodes[route->count - 1 - i] = early;
    }
}

static exact dist2_from_origin(peg a, peg b) {
    return candidate_between(peg_vector(a), peg_vector(b), peg_vector((peg){0, 0}))
        .dist2;
}

static void extend_end(plan *route, exact least) {
    for (size_t tries = dice_below(route->dice, 4); tries > 0; tries--) {
        peg next = peg_roll(route->dice, route->reach);
        peg last = route->nodes[route->count - 1];
        if (!peg_equal(last, next) && q_less(least, dist2_from_origin(last, next)))
            plan_add(route, next);
    }
}

void plan_extend(plan *route) {
    exact least = dist2_from_origin(route->nodes[0], route->nodes[1]);
    for (size_t i = 1; i + 1 < route->count; i++)
        least = q_min(least, dist2_from_origin(route->nodes[i], route->nodes[i + 1]));
    for (int end = 0; end < 2; end++) {
        extend_end(route, least);
        plan_reverse(route);
    }
}

json_t *plan_question(const plan *route) {
    peg all[PLAN_MOST_NODES + 1] = {{0, 0}};
    memcpy(&all[1], route->nodes, route->count * sizeof(peg));
    pegs_scatter(route->dice, all, route->count + 1, route->reach);
    return json_pack("{soso}", "route", pegs_json(&all[1], route->count), "point",
                     peg_json(all[0]));
}

json_t *plan_finish(plan *route) {
    plan_extend(route);
    return plan_question(route);
}
