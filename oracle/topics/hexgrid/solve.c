// The library rounds cube coordinates. The oracle measures the distance to each centre
// nearby, and takes the least.
#include <stdlib.h>

#include "oracle/topics/hexgrid/hexgrid.h"

vector hexgrid_point(const json_t *question) {
    return (vector){q_field(question, "x"), q_field(question, "z")};
}

ivec hexgrid_end(const json_t *question, const char *name) {
    return ivec_read(json_object_get(question, name));
}

vector hexgrid_centre(ivec cell) {
    return (vector){q_int(2 * cell.x + cell.y), q_ratio(3 * cell.y, 2)};
}

exact hexgrid_dist2(vector point, ivec cell) {
    vector gap = v_sub(point, hexgrid_centre(cell));
    return q_add(q_mul(q_ratio(3, 4), q_mul(gap.x, gap.x)), q_mul(gap.y, gap.y));
}

ivec hexgrid_turned(ivec cell, size_t sixths) {
    for (size_t i = 0; i < sixths % 6; i++)
        cell = (ivec){-cell.y, cell.x + cell.y};
    return cell;
}

static int best_first(const void *left, const void *right) {
    const nearby *a = left, *b = right;
    if (!q_equal(a->dist2, b->dist2))
        return q_compare(a->dist2, b->dist2);
    return (int)(a->cell.y != b->cell.y ? a->cell.y - b->cell.y
                                        : a->cell.x - b->cell.x);
}

// In the rows on either side of the point, the centres on either side of it.
void hexgrid_rank(vector point, nearby cells[HEXGRID_NEARBY]) {
    int64_t below = q_to_int(q_floor(q_mul(point.y, q_ratio(2, 3))));
    for (int64_t i = 0; i < HEXGRID_NEARBY; i++) {
        int64_t r = below + i / 2;
        int64_t left = q_to_int(q_floor(q_div(q_sub(point.x, q_int(r)), q_int(2))));
        ivec cell = {left + i % 2, r};
        cells[i] = (nearby){cell, hexgrid_dist2(point, cell)};
    }
    qsort(cells, HEXGRID_NEARBY, sizeof *cells, best_first);
}

size_t hexgrid_ties(vector point) {
    nearby cells[HEXGRID_NEARBY];
    hexgrid_rank(point, cells);
    size_t ties = 1;
    while (ties < HEXGRID_NEARBY && q_equal(cells[ties].dist2, cells[0].dist2))
        ties++;
    return ties;
}

static json_t *locate(vector point) {
    nearby cells[HEXGRID_NEARBY];
    hexgrid_rank(point, cells);
    hexgrid_certify_cell(point, cells[0].cell);
    return ivec_json(cells[0].cell);
}

json_t *hexgrid_solve_locate(const json_t *question) {
    return json_pack("{so}", "cell", locate(hexgrid_point(question)));
}

// Turned until it lies between east and north-east, the way is q steps and then r
// steps.
int64_t hexgrid_steps(const json_t *question) {
    ivec way = ivec_add(hexgrid_end(question, "to"),
                        ivec_scale(-1, hexgrid_end(question, "from")));
    while (way.x < 0 || way.y < 0)
        way = hexgrid_turned(way, 1);
    return way.x + way.y;
}

vector hexgrid_sample(const json_t *question, int64_t index) {
    vector from = hexgrid_centre(hexgrid_end(question, "from"));
    vector to = hexgrid_centre(hexgrid_end(question, "to"));
    exact t = index ? q_ratio(index, hexgrid_steps(question)) : q_int(0);
    return v_add(from, v_scale(t, v_sub(to, from)));
}

json_t *hexgrid_solve_line(const json_t *question) {
    json_t *cells = json_array();
    for (int64_t i = 0, steps = hexgrid_steps(question); i <= steps; i++) {
        size_t mark = exact_mark();
        json_array_append_new(cells, locate(hexgrid_sample(question, i)));
        exact_release(mark);
    }
    hexgrid_certify_line(question, cells);
    return json_pack("{so}", "cells", cells);
}
