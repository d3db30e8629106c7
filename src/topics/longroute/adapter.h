#ifndef TOPICS_LONGROUTE_ADAPTER_H
#define TOPICS_LONGROUTE_ADAPTER_H

#include <tiebreak/rect.h>

#include "src/topics/route/adapter.h"

// The `route` and `points` of a question.
typedef struct {
    const tb_point *nodes, *points;
    size_t count, point_count;
} route_batch;

route_batch ask_route_batch(asked question);
// Adds an item to the open list of results.
void say_result(tb_closest closest);

// The steps of the index's search for the first point, for the chapter's figure.
void answer_search_steps(asked question);

// For the harnesses of exercises, whose coordinates are small.

size_t query_winner(route_query query);
tb_fraction query_dist2(route_query query, size_t segment);
// The distance to the segment, rounded down.
int32_t query_radius(route_query query, size_t segment);
// The box around the nodes from `first` to `last`, both included.
tb_rect query_box(route_query query, size_t first, size_t last);
int64_t query_gap(route_query query, tb_rect box);

typedef struct {
    size_t segment;
    const char *fault; // a few words to stand for the segment, if a call went wrong
} route_choice;

// Says `results`, with what `choose` makes of each point.
void say_chosen_segments(asked question, route_choice (*choose)(route_query query));

#endif
