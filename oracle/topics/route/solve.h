// The closest point on a route: project, clamp, compare. A route is a JSON list of two
// or more [x,y].
#ifndef ORACLE_TOPICS_ROUTE_SOLVE_H
#define ORACLE_TOPICS_ROUTE_SOLVE_H

#include "oracle/core/op.h"
#include "oracle/geometry/projection.h"

candidate candidate_on(const json_t *route, size_t segment, vector p);

// Every segment's distance from one point. The values live in the pool.
typedef struct {
    const json_t *route;
    vector point;
    size_t segments;
    exact *dist2;
    size_t first, last; // the lowest and the highest of the nearest segments
} survey;

survey survey_route(const json_t *route, vector point);
// The same for a question's `route` and `point`.
survey survey_question(const json_t *question);
void survey_free(survey *all);
// Whether the segment is one of the nearest.
bool survey_ties(const survey *all, size_t segment);
// The nearest segment other than `first`. There must be one.
size_t survey_runner_up(const survey *all);

// Among the nearest segments, those that run with the heading come first, and then the
// lowest or the highest.
typedef struct {
    const json_t *heading; // [dx,dy], or NULL
    bool highest;
} tie_rule;

tie_rule tie_rule_of(const json_t *question);
// The sign of d·heading, and 0 without a heading.
int heading_sign(const json_t *route, size_t segment, const json_t *heading);
size_t survey_winner(const survey *all, tie_rule rule);

void route_certify_ties(const survey *all);
void route_certify_winner(const survey *all, tie_rule rule, size_t winner);

// The route.closest answer that names this segment.
json_t *route_answer_on(const json_t *route, size_t segment, vector point);
// The route.closest answer for one [x,y]. It leaves the pool as it found it.
json_t *route_answer(const json_t *route, const json_t *point);

json_t *route_solve_closest(const json_t *question);
json_t *route_solve_candidates(const json_t *question);

#endif
