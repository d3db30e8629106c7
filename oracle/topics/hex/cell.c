#include "oracle/topics/hex/cell.h"

#include <string.h>

#include "oracle/topics/hex/form.h"

int hex_side_named(const char *word) {
    for (int side = 0; word && side < 6; side++)
        if (strcmp(word, hex_side_words[side]) == 0)
            return side;
    return HEX_NO_SIDE;
}

const char *hex_side_name(int side) {
    return hex_side_words[(side + 6) % 6];
}

static int side_in(const json_t *question, const char *name) {
    return hex_side_named(json_string_value(json_object_get(question, name)));
}

int hex_sector_asked(const json_t *question) {
    return side_in(question, "sector");
}

static exact field_or(const json_t *question, const char *name, exact otherwise) {
    exact value = q_field(question, name);
    return value ? value : otherwise;
}

hex_point hex_centre(int64_t q, int64_t r, int64_t height) {
    return (hex_point){.x = q_add(q_mul(q_int(2), q_int(q)), q_int(r)),
                       .y = q_int(height),
                       .z = q_mul(q_ratio(3, 2), q_int(r))};
}

hex_cell hex_cell_read(const json_t *question) {
    const json_t *cell = json_object_get(question, "cell");
    return (hex_cell){
        .in = side_in(question, "in"),
        .out = side_in(question, "out"),
        .centre = hex_centre(json_integer_value(json_array_get(cell, 0)),
                             json_integer_value(json_array_get(cell, 1)),
                             json_integer_value(json_object_get(question, "height"))),
        .solid = field_or(question, "solid", q_ratio(4, 5)),
        .depth = field_or(question, "depth", q_int(1)),
        .step = field_or(question, "step", q_ratio(1, 6)),
        .k = q_ratio(7, 12)};
}

hex_kind hex_kind_of(const hex_cell *cell) {
    static const hex_kind by_turns[6] = {HEX_DRY,      HEX_SHARP,  HEX_GENTLE,
                                         HEX_STRAIGHT, HEX_GENTLE, HEX_SHARP};
    if (cell->in == HEX_NO_SIDE)
        return cell->out == HEX_NO_SIDE ? HEX_DRY : HEX_SOURCE;
    return cell->out == HEX_NO_SIDE ? HEX_END
                                    : by_turns[(cell->out - cell->in + 6) % 6];
}

bool hex_crosses(const hex_cell *cell, int side) {
    return cell->in == (side + 6) % 6 || cell->out == (side + 6) % 6;
}

hex_point hex_unit_corner(int corner) {
    static const int doubled[6][2] = {{0, 2},  {2, 1},   {2, -1},
                                      {0, -2}, {-2, -1}, {-2, 1}};
    const int *at = doubled[(corner + 6) % 6];
    return hex_flat(q_ratio(at[0], 2), q_ratio(at[1], 2));
}

static hex_point midpoint(hex_point a, hex_point b) {
    return hex_between(a, b, q_ratio(1, 2));
}

// O + share·V, where V is the corner of the solid part.
static hex_point towards_corner(const hex_cell *cell, int corner, exact share) {
    return hex_sum(cell->centre,
                   hex_scaled(hex_unit_corner(corner), q_mul(cell->solid, share)));
}

// O + k·M.
static hex_point towards_side(const hex_cell *cell, int side) {
    return midpoint(towards_corner(cell, side, cell->k),
                    towards_corner(cell, side + 1, cell->k));
}

hex_point hex_sink(const hex_cell *cell, hex_point point) {
    point.y = q_sub(cell->centre.y, cell->depth);
    point.sunk = true;
    return point;
}

static void fill_row(hex_point row[5], hex_point a, hex_point b, exact step) {
    row[0] = a;
    row[1] = hex_between(a, b, step);
    row[2] = midpoint(a, b);
    row[3] = hex_between(b, a, step);
    row[4] = b;
}

hex_sector hex_sector_on(const hex_cell *cell, int side, hex_point left,
                         hex_point right, exact step) {
    hex_sector made = {.left = left, .centre = midpoint(left, right), .right = right};
    fill_row(made.rim, towards_corner(cell, side, q_int(1)),
             towards_corner(cell, side + 1, q_int(1)), q_ratio(1, 4));
    fill_row(made.middle, midpoint(left, made.rim[0]), midpoint(right, made.rim[4]),
             step);
    return made;
}

typedef struct {
    hex_point point;
    const char *words;
} anchor;

static anchor quarter(const hex_cell *cell, int corner) {
    static const char *const words[6] = {"1/4·C0", "1/4·C1", "1/4·C2",
                                         "1/4·C3", "1/4·C4", "1/4·C5"};
    return (anchor){towards_corner(cell, corner, q_ratio(1, 4)),
                    words[(corner + 6) % 6]};
}

static anchor two_thirds(const hex_cell *cell, int corner) {
    static const char *const words[6] = {"2/3·C0", "2/3·C1", "2/3·C2",
                                         "2/3·C3", "2/3·C4", "2/3·C5"};
    return (anchor){towards_corner(cell, corner, q_ratio(2, 3)), words[corner % 6]};
}

static anchor inside(const hex_cell *cell, int side) {
    static const char *const words[6] = {"k·M0", "k·M1", "k·M2",
                                         "k·M3", "k·M4", "k·M5"};
    return (anchor){towards_side(cell, side), words[(side + 6) % 6]};
}

// L and R. They are one point unless the sector is a trapezoid.
static void find_line(const hex_cell *cell, int d, anchor *left, anchor *right) {
    *left = *right = (anchor){cell->centre, "O"};
    if (!hex_crosses(cell, d)) {
        if (hex_crosses(cell, d + 1) && hex_crosses(cell, d - 2))
            *left = *right = quarter(cell, d);
        if (hex_crosses(cell, d - 1) && hex_crosses(cell, d + 2))
            *left = *right = quarter(cell, d + 1);
        if (hex_crosses(cell, d - 1) && hex_crosses(cell, d + 1))
            *left = *right = inside(cell, d);
    } else if (hex_crosses(cell, d + 3)) {
        *left = quarter(cell, d - 1);
        *right = quarter(cell, d + 2);
    } else if (hex_crosses(cell, d + 1)) {
        *right = two_thirds(cell, d + 1);
    } else if (hex_crosses(cell, d - 1)) {
        *left = two_thirds(cell, d);
    } else if (hex_crosses(cell, d + 2)) {
        *right = inside(cell, d + 1);
    } else if (hex_crosses(cell, d - 2)) {
        *left = inside(cell, d - 1);
    }
}

hex_sector hex_sector_of(const hex_cell *cell, int side) {
    bool wet = hex_crosses(cell, side);
    bool through = wet && cell->in != HEX_NO_SIDE && cell->out != HEX_NO_SIDE;
    anchor left, right;
    find_line(cell, side, &left, &right);
    hex_sector made = hex_sector_on(cell, side, left.point, right.point,
                                    through ? cell->step : q_ratio(1, 4));
    made.left_is = left.words;
    made.right_is = right.words;
    if (wet) {
        made.middle[2] = hex_sink(cell, made.middle[2]);
        made.rim[2] = hex_sink(cell, made.rim[2]);
    }
    if (through)
        made.centre = hex_sink(cell, made.centre);
    return made;
}

void hex_stitch(hex_soup *soup, const hex_sector *sector) {
    const hex_point *m = sector->middle;
    hex_strip(soup, m, sector->rim);
    if (!sector->centre.sunk) {
        hex_fan(soup, sector->centre, m);
        return;
    }
    hex_add(soup, sector->left, m[0], m[1]);
    hex_quad(soup, sector->left, sector->centre, m[1], m[2]);
    hex_quad(soup, sector->centre, sector->right, m[2], m[3]);
    hex_add(soup, sector->right, m[3], m[4]);
}

void hex_add_cell(hex_soup *soup, const hex_cell *cell) {
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(cell, side);
        if (hex_kind_of(cell) == HEX_DRY)
            hex_fan(soup, cell->centre, sector.rim);
        else
            hex_stitch(soup, &sector);
    }
}

exact hex_squared_length(hex_point a, hex_point b) {
    exact across = q_sub(a.x, b.x), up = q_sub(a.z, b.z);
    return q_add(q_mul(q_ratio(3, 4), q_mul(across, across)), q_mul(up, up));
}
