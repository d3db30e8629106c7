#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/hexgrid/hexgrid.h"

static phrase phrase_cell(ivec cell) {
    phrase said;
    (void)snprintf(said.text, sizeof said.text, "[%" PRId64 ",%" PRId64 "]", cell.x,
                   cell.y);
    return said;
}

void hexgrid_explain_locate(const json_t *question, working *steps) {
    nearby cells[HEXGRID_NEARBY];
    vector point = hexgrid_point(question);
    hexgrid_rank(point, cells);
    working_step(steps, "", "cell\tcentre\t¾Δx² + Δz²");
    for (size_t i = 0; i < 3; i++)
        working_step(steps, "", "%s\t%s\t%s", phrase_cell(cells[i].cell).text,
                     phrase_point(hexgrid_centre(cells[i].cell)).text,
                     phrase_number(cells[i].dist2).text);
    working_step(steps, "cell", "%s: cell = %s",
                 hexgrid_ties(point) > 1 ? "a tie goes to the lowest r, then q"
                                         : "the first is nearest",
                 phrase_cell(cells[0].cell).text);
}

static void explain_sample(const json_t *question, int64_t index, working *steps) {
    size_t mark = exact_mark();
    nearby cells[HEXGRID_NEARBY];
    vector point = hexgrid_sample(question, index);
    hexgrid_rank(point, cells);
    char *field = must_format("cells.%" PRId64, index);
    bool tied = q_equal(cells[0].dist2, cells[1].dist2);
    vector start = hexgrid_centre(hexgrid_end(question, "from"));
    working_step(steps, field, "%s\t%s%s", phrase_point(v_sub(point, start)).text,
                 phrase_cell(cells[0].cell).text, tied ? ", in a tie" : "");
    free(field);
    exact_release(mark);
}

void hexgrid_explain_line(const json_t *question, working *steps) {
    int64_t count = hexgrid_steps(question);
    working_step(steps, "", "x and z from the start\tcell");
    for (int64_t i = 0; i <= count; i++)
        explain_sample(question, i, steps);
    working_step(steps, "cells", "the ends are %" PRId64 " apart, so that is all",
                 count);
}
