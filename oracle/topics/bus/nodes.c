#include "oracle/topics/bus/nodes.h"

#include <inttypes.h>

const json_t *bus_nodes(const json_t *question) {
    return json_object_get(question, "nodes");
}

size_t bus_count(const json_t *question) {
    return json_array_size(bus_nodes(question));
}

int64_t bus_part(const json_t *nodes, size_t node, size_t part) {
    return json_integer_value(json_array_get(json_array_get(nodes, node), part));
}

void bus_add_name(text *out, const json_t *nodes, size_t node) {
    text_printf(out, "node %zu (%" PRId64 ",%" PRId64 ")", node,
                bus_part(nodes, node, BUS_VALUE), bus_part(nodes, node, BUS_PRIORITY));
}

// Positive if node a beats node b, and zero for twins.
static int64_t lead(const json_t *nodes, size_t a, size_t b, bool low_priority_wins) {
    int64_t value = bus_part(nodes, a, BUS_VALUE) - bus_part(nodes, b, BUS_VALUE);
    if (value != 0)
        return value;
    int64_t priority =
        bus_part(nodes, a, BUS_PRIORITY) - bus_part(nodes, b, BUS_PRIORITY);
    return low_priority_wins ? -priority : priority;
}

json_t *bus_greatest(const json_t *nodes, const bool *among, bool low_priority_wins) {
    json_t *greatest = json_array();
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        if (among && !among[i])
            continue;
        if (best == SIZE_MAX || lead(nodes, i, best, low_priority_wins) > 0) {
            best = i;
            json_array_clear(greatest);
        }
        if (lead(nodes, i, best, low_priority_wins) == 0)
            json_array_append_new(greatest, json_integer((json_int_t)i));
    }
    return greatest;
}

json_t *bus_indices(const bool *chosen, size_t count) {
    json_t *indices = json_array();
    for (size_t i = 0; i < count; i++)
        if (chosen[i])
            json_array_append_new(indices, json_integer((json_int_t)i));
    return indices;
}

bool bus_lists(const json_t *indices, size_t node) {
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_t *index = json_array_get(indices, i);
        if (json_is_integer(index) && json_integer_value(index) == (json_int_t)node)
            return true;
    }
    return false;
}

void bus_add_indices(text *out, const json_t *indices, size_t width) {
    size_t start = out->length;
    if (json_array_size(indices) == 0)
        text_add(out, "none");
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_t *index = json_array_get(indices, i);
        size_t before = out->length;
        text_add(out, i > 0 ? " " : "");
        if (json_is_integer(index))
            text_printf(out, "%lld", json_integer_value(index));
        else
            text_add(out, "?");
        if (out->length - start > width) {
            text_cut(out, before);
            text_add(out, "…");
            return;
        }
    }
}

void bus_append(json_t *nodes, int64_t value, int64_t priority) {
    json_array_append_new(nodes,
                          json_pack("[II]", (json_int_t)value, (json_int_t)priority));
}

json_t *bus_random_nodes(rng *rng, size_t count, int64_t reach) {
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++) {
        int64_t value = rng_between(rng, -reach, reach);
        bus_append(nodes, value, rng_between(rng, -reach, reach));
    }
    return nodes;
}

enum { MOST_RUNGS = 14 }; // a fifteenth would not fit 32 bits

// Each rung's depth below the top puts the rung above it at the mean or, with slack,
// just over it.
static size_t ladder_depths(int64_t *depth, size_t most, int64_t span, int64_t slack) {
    size_t count = 2;
    int64_t sum = 1;
    depth[0] = 0;
    depth[1] = 1;
    for (; count < most && count < MOST_RUNGS; count++) {
        depth[count] = (int64_t)(count + 1) * depth[count - 1] - sum + slack;
        if (depth[count] > span)
            break;
        sum += depth[count];
    }
    return count;
}

json_t *bus_random_ladder(rng *rng, size_t most, int64_t reach) {
    enum { TIGHT_VALUES, SLACK_VALUES, PRIORITIES, KINDS };
    size_t kind = rng_below(rng, KINDS);
    int64_t depth[MOST_RUNGS];
    size_t count = ladder_depths(depth, most, 2 * reach, kind == SLACK_VALUES);
    int64_t top = rng_between(rng, depth[count - 1] - reach, reach);
    int64_t other = rng_between(rng, -reach, reach - (int64_t)count);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++) {
        if (kind == PRIORITIES)
            bus_append(nodes, other, top - depth[i]);
        else if (kind == SLACK_VALUES)
            bus_append(nodes, top - depth[i], rng_between(rng, -reach, reach));
        else // a node at the mean needs a high priority to stay
            bus_append(nodes, top - depth[i], other + (int64_t)i);
    }
    return nodes;
}

int64_t bus_full_reach(const rng *rng) {
    return rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
}
