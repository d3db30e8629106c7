#include <inttypes.h>

#include "oracle/topics/hex/ops.h"

enum { MOST_RIVERS_LISTED = 6 };

static const char *kind_name(const hex_cell *cell) {
    static const char *const names[] = {"no river",     "a source",
                                        "an end",       "a straight river",
                                        "a sharp bend", "a gentle bend"};
    return names[hex_kind_of(cell)];
}

static bool is_full_size(const hex_cell *cell) {
    return q_equal(cell->solid, q_int(1));
}

static void explain_setting(const hex_cell *cell, const char *fields, working *steps) {
    working_step(steps, "", "The cell has %s%s%s%s%s.", kind_name(cell),
                 cell->in < 0 ? "" : ", in by ",
                 cell->in < 0 ? "" : hex_side_name(cell->in),
                 cell->out < 0 ? "" : ", out by ",
                 cell->out < 0 ? "" : hex_side_name(cell->out));
    working_step(steps, fields, "O = (2q + r, height, 3r/2) = (%s, %s, %s)",
                 q_text(cell->centre.x), q_text(cell->centre.y),
                 q_text(cell->centre.z));
    if (!is_full_size(cell))
        working_step(steps, "", "Distances from O are multiplied by solid, s = %s.",
                     q_text(cell->solid));
    if (hex_kind_of(cell) == HEX_GENTLE)
        working_step(steps, "", "Mi is the middle of side i, and k = 7/12.");
}

// In the cell's own terms, which stay short however far away it is.
static void explain_point(const hex_cell *cell, const char *fields, const char *name,
                          hex_point point, working *steps) {
    working_step(steps, fields, "%s\t= O + %s(%s, 0, %s)%s", name,
                 is_full_size(cell) ? "" : "s·",
                 q_text(q_div(q_sub(point.x, cell->centre.x), cell->solid)),
                 q_text(q_div(q_sub(point.z, cell->centre.z), cell->solid)),
                 point.sunk ? ", sunk" : "");
}

void hex_explain_sector(const json_t *question, working *steps) {
    hex_cell cell = hex_cell_read(question);
    int side = hex_sector_asked(question);
    hex_sector sector = hex_sector_of(&cell, side);
    bool dry = hex_kind_of(&cell) == HEX_DRY;
    explain_setting(&cell, dry ? "left,centre,right" : "", steps);
    if (dry) {
        working_step(steps, "middle,rim", "Sector %d (%s) runs from O to C%d and C%d.",
                     side, hex_side_name(side), side, (side + 1) % 6);
        return;
    }
    if (sector.centre.sunk) {
        working_step(steps, "", "Sector %d (%s) is a trapezoid: L is %s and R is %s.",
                     side, hex_side_name(side), sector.left_is, sector.right_is);
        explain_point(&cell, "left", "L", sector.left, steps);
        explain_point(&cell, "right", "R", sector.right, steps);
        explain_point(&cell, "centre", "c", sector.centre, steps);
    } else {
        working_step(steps, "", "Sector %d (%s) is a triangle with its tip c at %s.",
                     side, hex_side_name(side), sector.left_is);
        explain_point(&cell, "left,centre,right", "c", sector.centre, steps);
    }
    working_step(steps, "rim", "The rim e runs from C%d to C%d in quarters.", side,
                 (side + 1) % 6);
    if (!sector.rim[2].sunk) {
        working_step(steps, "middle", "The middle row m is halfway out, in quarters.");
        return;
    }
    working_step(steps, "", "The middle row m is halfway out, with a step of %s:",
                 sector.centre.sunk ? q_text(cell.step) : "1/4");
    for (int i = 0; i < 5; i++) {
        static const char *const names[5] = {"m0", "m1", "m2", "m3", "m4"};
        static const char *const paths[5] = {"middle.0", "middle.1", "middle.2",
                                             "middle.3", "middle.4"};
        explain_point(&cell, paths[i], names[i], sector.middle[i], steps);
    }
}

static void explain_sectors(const hex_cell *cell, working *steps) {
    working_step(steps, "", "sector\tL\tR\tstep\tsunk\ttriangles");
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(cell, side);
        hex_soup soup = {0};
        hex_stitch(&soup, &sector);
        bool through = sector.centre.sunk;
        const char *sunk = sector.rim[2].sunk ? "m2 e2" : "-";
        working_step(steps, "", "%d %s\t%s\t%s\t%s\t%s\t%zu", side, hex_side_name(side),
                     sector.left_is, sector.right_is,
                     through ? q_text(cell->step) : "1/4", through ? "c m2 e2" : sunk,
                     soup.count);
        hex_soup_free(&soup);
    }
}

void hex_explain_cell(const json_t *question, working *steps) {
    hex_cell cell = hex_cell_read(question);
    explain_setting(&cell, "", steps);
    if (hex_kind_of(&cell) == HEX_DRY)
        working_step(steps, "",
                     "Each sector is a fan of 4 triangles from O to its rim.");
    else
        explain_sectors(&cell, steps);
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    working_step(steps, "", "%zu triangles, of signed area %s", soup.count,
                 q_text(hex_total_area(&soup)));
    hex_soup_free(&soup);
}

void hex_explain_map(const json_t *question, working *steps) {
    hex_map map = hex_map_read(question);
    hex_counts counts = hex_count_parts(&map);
    size_t rivers = 0;
    for (size_t i = 0; i < counts.cells; i++) {
        hex_place place = hex_place_of(&map, i);
        hex_river river = hex_river_at(&map, place);
        if (river.in == river.out || ++rivers > MOST_RIVERS_LISTED)
            continue;
        hex_cell cell = hex_cell_at(&map, place);
        working_step(steps, "", "cell [%" PRId64 ",%" PRId64 "]\t%s>%s\t%s", place.q,
                     place.r, river.in < 0 ? "" : hex_side_name(river.in),
                     river.out < 0 ? "" : hex_side_name(river.out), kind_name(&cell));
    }
    working_step(steps, "", "Cells with a river: %zu. Dry cells: %zu.", rivers,
                 counts.cells - rivers);
    working_step(steps, "", "\tnumber\tvertices\ttriangles");
    working_step(steps, "", "cells\t%zu\t%zu\t%zu", counts.cells, counts.vertices,
                 counts.triangles - 8 * counts.bridges - counts.corners);
    working_step(steps, "", "bridges\t%zu\t0\t%zu", counts.bridges, 8 * counts.bridges);
    working_step(steps, "", "corners\t%zu\t0\t%zu", counts.corners, counts.corners);
    working_step(steps, "", "in all\t\t%zu\t%zu", counts.vertices, counts.triangles);
}
