// The parts of the route ops. Each takes a route.closest or route.candidates question,
// so an op about many points can use them on one point at a time.
#ifndef ORACLE_TOPICS_ROUTE_ROUTE_H
#define ORACLE_TOPICS_ROUTE_ROUTE_H

#include "oracle/topics/route/solve.h"

extern const case_class route_closest_classes[], route_candidates_classes[];

// With rules.any_tie, any segment within the tolerance of the nearest may be named.
bool route_compare(const json_t *question, const json_t *expected, const json_t *actual,
                   const rules *rules, text *why);
void route_explain_closest(const json_t *question, working *steps);
void route_explain_candidates(const json_t *question, working *steps);
// Moves the copies of a repeated node together, and cuts the route to a few nodes.
void route_shrink(const json_t *question, json_t *candidates);
void route_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out);
void route_draw(const json_t *question, const json_t *expected, const json_t *actual,
                text *out);

#endif
