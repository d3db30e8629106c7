// One cell, built in place in the world from rational numbers.
#ifndef ORACLE_TOPICS_HEX_CELL_H
#define ORACLE_TOPICS_HEX_CELL_H

#include "oracle/topics/hex/mesh.h"

enum { HEX_NO_SIDE = -1 };

typedef struct {
    int in, out;
    hex_point centre;
    exact solid, depth, step;
    exact k; // how far a gentle bend reaches towards the middle of its inner side
} hex_cell;

typedef enum {
    HEX_DRY,
    HEX_SOURCE,
    HEX_END,
    HEX_STRAIGHT,
    HEX_SHARP,
    HEX_GENTLE
} hex_kind;

typedef struct {
    hex_point left, centre, right, middle[5], rim[5];
    const char *left_is, *right_is; // in words, for the working
} hex_sector;

int hex_side_named(const char *word); // HEX_NO_SIDE for NULL or ""
const char *hex_side_name(int side);  // any side from -6 up
hex_point hex_centre(int64_t q, int64_t r, int64_t height);
// With the defaults for whatever the question leaves out.
hex_cell hex_cell_read(const json_t *question);
int hex_sector_asked(const json_t *question);

hex_kind hex_kind_of(const hex_cell *cell);
bool hex_crosses(const hex_cell *cell, int side);
// Of a whole hexagon about zero.
hex_point hex_unit_corner(int corner);
hex_point hex_sink(const hex_cell *cell, hex_point point);
// A sector with this line and step, in which nothing is sunk.
hex_sector hex_sector_on(const hex_cell *cell, int side, hex_point left,
                         hex_point right, exact step);
hex_sector hex_sector_of(const hex_cell *cell, int side);
void hex_stitch(hex_soup *soup, const hex_sector *sector);
void hex_add_cell(hex_soup *soup, const hex_cell *cell);
// Between two points, in sides.
exact hex_squared_length(hex_point a, hex_point b);

json_t *hex_solve_sector(const json_t *question);
json_t *hex_solve_cell(const json_t *question);

#endif
