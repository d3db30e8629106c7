// The library's public functions, as finders.
#include <stdlib.h>

#include <tiebreak/route_index.h>

#include "common/memory.h"
#include "tests/topics/longroute/bench_finder.h"

typedef struct {
    const tb_point *nodes;
    size_t count;
    tb_route_index *index;
} route;

static void *load(const tb_point *nodes, size_t count) {
    route *made = must_alloc(1, sizeof *made);
    *made = (route){nodes, count, NULL};
    return made;
}

static void build(void *loaded) {
    route *own = loaded;
    if (tb_route_index_new(own->nodes, own->count, &own->index) != TB_OK)
        die("cannot build the index");
}

// Only for comparing with the peers, whose answers are no better than this.
static double roughly(tb_fraction value) {
    return (double)value.num / (double)value.den;
}

static double scan(void *loaded, tb_point point) {
    const route *own = loaded;
    tb_closest closest;
    if (tb_route_closest(own->nodes, own->count, point, &closest) != TB_OK)
        die("cannot scan the route");
    return roughly(closest.dist2);
}

static double look_up(void *loaded, tb_point point) {
    return roughly(tb_route_index_closest(((route *)loaded)->index, point).dist2);
}

static void drop(void *loaded) {
    tb_route_index_free(((route *)loaded)->index);
    free(loaded);
}

const finder our_scan = {load, NULL, scan, drop};
const finder our_index = {load, build, look_up, drop};
