// route.closest-many is route.closest once for each point: no boxes, and no index.
#include <stdio.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/longroute/longroute.h"
#include "oracle/topics/route/route.h"

enum { MOST_POINTS_EXPLAINED = 8, MOST_NODES_CUT = 200 };

_Static_assert(FORM_MOST_ITEMS <= FORM_MOST_ANSWER_VALUES / 5,
               "the five values of every result can be printed");

json_t *many_solve(const json_t *question) {
    json_t *results = json_array();
    for (size_t i = 0; i < json_array_size(points_of(question)); i++)
        json_array_append_new(
            results,
            route_answer(route_of(question), json_array_get(points_of(question), i)));
    return json_pack("{so}", "results", results);
}

json_t *many_one_point(const json_t *question, size_t index) {
    return json_pack("{sOsO}", "route", route_of(question), "point",
                     json_array_get(points_of(question), index));
}

static void explain_point(const json_t *question, size_t index, working *steps) {
    survey all = survey_route(route_of(question), v_item(points_of(question), index));
    candidate best = candidate_on(all.route, all.first, all.point);
    char field[32];
    (void)snprintf(field, sizeof field, "results.%zu", index);
    working_step(steps, field, "From %s, segment %zu is closest.",
                 phrase_point(all.point).text, all.first);
    working_step(steps, field, "  t = %s, dist2 = %s", phrase_number(best.t).text,
                 phrase_number(best.dist2).text);
    if (all.last != all.first)
        working_step(steps, field,
                     "  Segment %zu is just as near, but the lowest wins.", all.last);
    survey_free(&all);
}

void many_explain(const json_t *question, working *steps) {
    size_t points = json_array_size(points_of(question));
    working_step(steps, "", "Measure every segment, 0 to %zu, from each point.",
                 json_array_size(route_of(question)) - 2);
    for (size_t i = 0; i < points && i < MOST_POINTS_EXPLAINED; i++)
        explain_point(question, i, steps);
    if (points > MOST_POINTS_EXPLAINED)
        working_step(steps, "results", "(%d of the %zu points)", MOST_POINTS_EXPLAINED,
                     points);
}

// Whether one result would be right if the expected one were another of its ties.
static bool fits_a_tie(const json_t *question, size_t index, const json_t *actual,
                       const rules *rules) {
    survey all = survey_route(route_of(question), v_item(points_of(question), index));
    json_t *given = json_pack("{s[O]}", "results", result_at(actual, index));
    bool fits = false;
    for (size_t i = 0; i < all.segments && !fits; i++) {
        if (!compare_numbers(all.dist2[all.first], all.dist2[i], rules))
            continue;
        json_t *tied =
            json_pack("{s[o]}", "results", route_answer_on(all.route, i, all.point));
        fits = compare_fields(tied, given, rules);
        json_decref(tied);
    }
    json_decref(given);
    survey_free(&all);
    return fits;
}

bool many_compare(const json_t *question, const json_t *expected, const json_t *actual,
                  const rules *rules, text *why) {
    (void)why;
    if (compare_fields(expected, actual, rules))
        return true;
    size_t points = json_array_size(points_of(question));
    bool right = rules->any_tie && points > 0 &&
                 json_array_size(json_object_get(actual, "results")) == points;
    for (size_t i = 0; i < points && right; i++) {
        size_t mark = exact_mark();
        right = fits_a_tie(question, i, actual, rules);
        exact_release(mark);
    }
    return right;
}

// With one point left, the moves that keep a route's repeated nodes together apply.
void many_shrink(const json_t *question, json_t *candidates) {
    if (json_array_size(points_of(question)) != 1 ||
        json_array_size(route_of(question)) > MOST_NODES_CUT)
        return;
    json_t *single = many_one_point(question, 0);
    json_t *simpler = json_array();
    route_shrink(single, simpler);
    for (size_t i = 0; i < json_array_size(simpler); i++) {
        json_t *candidate = json_deep_copy(question);
        json_object_set(candidate, "route",
                        json_object_get(json_array_get(simpler, i), "route"));
        json_array_append_new(candidates, candidate);
    }
    json_decref(simpler);
    json_decref(single);
}
