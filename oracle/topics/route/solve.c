#include "oracle/topics/route/solve.h"

#include <stdlib.h>
#include <string.h>

candidate candidate_on(const json_t *route, size_t segment, vector p) {
    return candidate_between(v_item(route, segment), v_item(route, segment + 1), p);
}

static exact distance_alone(const json_t *route, size_t segment, vector p) {
    fmpq *kept = exact_new();
    size_t mark = exact_mark();
    fmpq_set(kept, candidate_on(route, segment, p).dist2);
    exact_release(mark);
    return kept;
}

survey survey_route(const json_t *route, vector point) {
    survey all = {route, point, .segments = json_array_size(route) - 1};
    all.dist2 = (exact *)must_alloc(all.segments, sizeof(exact));
    for (size_t i = 0; i < all.segments; i++) {
        all.dist2[i] = distance_alone(route, i, point);
        int order = q_compare(all.dist2[i], all.dist2[all.first]);
        if (order < 0)
            all.first = i;
        if (order <= 0)
            all.last = i;
    }
    route_certify_ties(&all);
    return all;
}

survey survey_question(const json_t *question) {
    return survey_route(json_object_get(question, "route"),
                        v_read(json_object_get(question, "point")));
}

bool survey_ties(const survey *all, size_t segment) {
    return q_equal(all->dist2[segment], all->dist2[all->first]);
}

size_t survey_runner_up(const survey *all) {
    size_t second = all->first == 0 ? 1 : 0;
    for (size_t i = second; i < all->segments; i++)
        if (i != all->first && q_less(all->dist2[i], all->dist2[second]))
            second = i;
    return second;
}

tie_rule tie_rule_of(const json_t *question) {
    const char *ties = json_string_value(json_object_get(question, "ties"));
    return (tie_rule){json_object_get(question, "heading"),
                      ties && strcmp(ties, "last") == 0};
}

int heading_sign(const json_t *route, size_t segment, const json_t *heading) {
    if (!heading)
        return 0;
    size_t mark = exact_mark();
    vector d = v_sub(v_item(route, segment + 1), v_item(route, segment));
    int sign = q_sign(v_dot(d, v_read(heading)));
    exact_release(mark);
    return sign;
}

size_t survey_winner(const survey *all, tie_rule rule) {
    size_t winner = rule.highest ? all->last : all->first;
    for (size_t step = 0; step <= all->last - all->first; step++) {
        size_t i = rule.highest ? all->last - step : all->first + step;
        if (survey_ties(all, i) && heading_sign(all->route, i, rule.heading) > 0) {
            winner = i;
            break;
        }
    }
    route_certify_winner(all, rule, winner);
    return winner;
}

void survey_free(survey *all) {
    free((void *)all->dist2);
    all->dist2 = NULL;
}

static json_t *candidate_json(const char *name, json_t *value, candidate found) {
    json_t *object = json_object();
    json_object_set_new(object, name, value);
    json_object_set_new(object, "t", q_json(found.t));
    json_object_set_new(object, "point", v_json(found.point));
    json_object_set_new(object, "dist2", q_json(found.dist2));
    return object;
}

json_t *route_answer_on(const json_t *route, size_t segment, vector point) {
    return candidate_json("segment", json_integer((json_int_t)segment),
                          candidate_on(route, segment, point));
}

json_t *route_answer(const json_t *route, const json_t *point) {
    size_t mark = exact_mark();
    survey all = survey_route(route, v_read(point));
    json_t *answer = route_answer_on(route, all.first, all.point);
    survey_free(&all);
    exact_release(mark);
    return answer;
}

json_t *route_solve_closest(const json_t *question) {
    survey all = survey_question(question);
    json_t *answer = route_answer_on(
        all.route, survey_winner(&all, tie_rule_of(question)), all.point);
    survey_free(&all);
    return answer;
}

enum { VALUES_PER_CANDIDATE = 5 };
_Static_assert(FORM_MOST_ITEMS <= FORM_MOST_ANSWER_VALUES / VALUES_PER_CANDIDATE,
               "the candidates of the longest route can be printed");

json_t *route_solve_candidates(const json_t *question) {
    const json_t *route = json_object_get(question, "route");
    vector point = v_read(json_object_get(question, "point"));
    json_t *list = json_array();
    for (size_t i = 0; i + 1 < json_array_size(route); i++) {
        size_t mark = exact_mark();
        candidate found = candidate_on(route, i, point);
        json_array_append_new(list, candidate_json("raw", q_json(found.raw), found));
        exact_release(mark);
    }
    return json_pack("{so}", "candidates", list);
}
