// The ops that ask about many points on one route. Both answer {"results": […]}, with
// a route.closest answer for each point.
#ifndef ORACLE_TOPICS_LONGROUTE_LONGROUTE_H
#define ORACLE_TOPICS_LONGROUTE_LONGROUTE_H

#include "oracle/topics/route/solve.h"

static inline const json_t *route_of(const json_t *question) {
    return json_object_get(question, "route");
}

static inline const json_t *points_of(const json_t *question) {
    return json_object_get(question, "points");
}

// NULL if the question has no headings.
static inline const json_t *heading_at(const json_t *question, size_t index) {
    return json_array_get(json_object_get(question, "headings"), index);
}

// NULL if the answer, which may hold anything, has no such result.
static inline const json_t *result_at(const json_t *answer, size_t index) {
    return json_array_get(json_object_get(answer, "results"), index);
}

// Classes that both ops have.
bool repeats_a_node(const json_t *question);
bool has_a_point_in_a_corner(const json_t *question);
bool has_extreme_nodes(const json_t *question);

extern const case_class many_classes[];
json_t *many_solve(const json_t *question);
void many_explain(const json_t *question, working *steps);
bool many_compare(const json_t *question, const json_t *expected, const json_t *actual,
                  const rules *rules, text *why);
void many_shrink(const json_t *question, json_t *candidates);
void many_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out);
void many_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out);
// The route.closest question about one of the points.
json_t *many_one_point(const json_t *question, size_t index);

// One move of a follower, as segments.
typedef struct {
    size_t from;   // where it was
    size_t last;   // the last that it looked at
    size_t chosen; // the closest of those
    size_t to;     // where it ended
} follow_move;

// The move for a point, given the one before it; that is ignored for point 0.
follow_move follow_next(const json_t *question, size_t index, follow_move before);
void follow_certify(const json_t *question, size_t index, follow_move move);

extern const case_class follow_classes[];
json_t *follow_solve(const json_t *question);
void follow_explain(const json_t *question, working *steps);
void follow_shrink(const json_t *question, json_t *candidates);
void follow_draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out);

#endif
