#include "oracle/topics/hexgrid/hexgrid.h"

static ivec neighbour(ivec cell, size_t side) {
    return ivec_add(cell, hexgrid_turned((ivec){1, 0}, side));
}

// A cell is bounded by its six sides, so a centre that beats its neighbours beats all.
// Neighbours 0 to 2 (east, north-east and north-west) come later by r and then q.
void hexgrid_certify_cell(vector point, ivec cell) {
    exact own = hexgrid_dist2(point, cell);
    for (size_t side = 0; side < 6; side++) {
        int order = q_compare(own, hexgrid_dist2(point, neighbour(cell, side)));
        certify(order <= 0, "no neighbour's centre is nearer");
        certify(order < 0 || side < 3, "a tie goes to the lowest r, and then q");
    }
}

static bool are_neighbours(ivec a, ivec b) {
    bool found = false;
    for (size_t side = 0; side < 6; side++)
        found |= ivec_equal(neighbour(a, side), b);
    return found;
}

void hexgrid_certify_line(const json_t *question, const json_t *cells) {
    ivec at = ivec_read(json_array_get(cells, 0));
    certify(ivec_equal(at, hexgrid_end(question, "from")),
            "a line starts at its start");
    for (size_t i = 1; i < json_array_size(cells); i++) {
        ivec next = ivec_read(json_array_get(cells, i));
        certify(are_neighbours(at, next), "the cells of a line are neighbours");
        at = next;
    }
    certify(ivec_equal(at, hexgrid_end(question, "to")), "a line ends at its end");
}
