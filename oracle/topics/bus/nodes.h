// Reading, ranking and making the `nodes` of both bus ops.
#ifndef ORACLE_TOPICS_BUS_NODES_H
#define ORACLE_TOPICS_BUS_NODES_H

#include "oracle/core/op.h"

// The places in a node. Only a simulated node has the last two.
enum { BUS_VALUE, BUS_PRIORITY, BUS_JOINS, BUS_LEAVES };

const json_t *bus_nodes(const json_t *question);
size_t bus_count(const json_t *question);
int64_t bus_part(const json_t *nodes, size_t node, size_t part);
// Appends "node 1 (2,3)".
void bus_add_name(text *out, const json_t *nodes, size_t node);

// The indices of the nodes that no other beats, found without any sum. `among` may be
// NULL for all of them.
json_t *bus_greatest(const json_t *nodes, const bool *among, bool low_priority_wins);
json_t *bus_indices(const bool *chosen, size_t count);
// These two take lists from a wrong answer too, which may hold anything.
bool bus_lists(const json_t *indices, size_t node);
// Appends "0 2 5", "none", or a start and an ellipsis, in about `width` columns.
void bus_add_indices(text *out, const json_t *indices, size_t width);

void bus_append(json_t *nodes, int64_t value, int64_t priority);
// Nodes with both numbers within ±reach.
json_t *bus_random_nodes(rng *rng, size_t count, int64_t reach);
// From three to `most` nodes within ±reach, of which one drops each round.
json_t *bus_random_ladder(rng *rng, size_t most, int64_t reach);
// The widest reach that the generator's limit allows.
int64_t bus_full_reach(const rng *rng);

#endif
