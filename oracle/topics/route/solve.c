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

static void certify_winners(const survey *all) {
    for (size_t i = 0; i < all->segments; i++) {
        int order = q_compare(all->dist2[i], all->dist2[all->first]);
        certify(order >= 0, "no segment is nearer than the winner");
        certify(order > 0 || (all->first <= i && i <= all->last),
                "every tie lies between the first and the last");
        certify(order == 0 || i != all->last, "the last tie is as near as the first");
    }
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
    certify_winners(&all);
    return all;
}

survey survey_question(const json_t *question) {
    return survey_route(json_object_get(question, "route"),
                        v_read(json_object_get(question, "point")));
}

size_t survey_winner(const survey *all, const json_t *question) {
    const char *ties = json_string_value(json_object_get(question, "ties"));
    return ties && strcmp(ties, "last") == 0 ? all->last : all->first;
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
    json_t *answer =
        route_answer_on(all.route, survey_winner(&all, question), all.point);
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
