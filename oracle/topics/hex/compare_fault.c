// A wrong mesh's fault, in words. Each check assumes that those before it found
// nothing.
#include <string.h>

#include "oracle/topics/hex/compare.h"

typedef struct {
    const json_t *question;
    const hex_surface *right, *wrong;
    hex_fault fault;
    text *why;
} inquiry;

static void add_point(text *out, hex_point point) {
    exact parts[3] = {point.x, point.y, point.z};
    for (int i = 0; i < 3; i++) {
        const char *digits = q_text(parts[i]);
        text_add(out, i ? ", " : "(");
        text_add_printable(out, digits, strlen(digits), 50);
    }
    text_add(out, ")");
}

// Writes "BEFORE a, b, c AFTER", with "to" between the two ends of an edge.
static bool report(inquiry *ask, const char *before, const hex_point *marks,
                   size_t count, const char *after) {
    text_add(ask->why, before);
    for (size_t i = 0; i < count; i++) {
        text_add(ask->why, i == 0 ? " " : count == 2 ? " to " : ", ");
        add_point(ask->why, marks[i]);
        ask->fault.marks[i] = marks[i];
    }
    ask->fault.count = count;
    text_add(ask->why, after);
    return true;
}

static size_t uses(const hex_surface *surface, const hex_point at[3]) {
    return hex_face_uses(&surface->mesh, at[0], at[1], at[2]);
}

static bool is_empty(inquiry *ask) {
    return ask->wrong->soup.count == 0 &&
           report(ask, "The mesh has no triangles.", NULL, 0, "");
}

static bool is_elsewhere(inquiry *ask) {
    const hex_mesh *wrong = &ask->wrong->mesh;
    for (size_t i = 0; i < wrong->vertex_count; i++)
        if (hex_vertex_number(&ask->right->mesh, wrong->vertices[i]) != HEX_ABSENT)
            return false;
    return report(ask,
                  "The mesh is in the wrong place: none of its points is right, not",
                  wrong->vertices, 1, " nor any other.");
}

static bool has_flipped(inquiry *ask) {
    const hex_soup *soup = &ask->wrong->soup;
    const hex_point *first = NULL;
    size_t clockwise = 0;
    for (size_t i = 0; i < soup->count; i++) {
        const hex_point *at = soup->triangles[i];
        int sign = q_sign(hex_area(at));
        clockwise += sign < 0;
        bool reversed = hex_face_uses(&ask->right->mesh, at[0], at[2], at[1]) > 0;
        if (!first && (sign > 0 || reversed) && !uses(ask->right, at))
            first = at;
    }
    if (first && clockwise == 0)
        return report(ask,
                      "Every triangle is flipped: seen from above they run "
                      "anticlockwise, like",
                      first, 3, ".");
    return first && report(ask, "A flipped triangle:", first, 3,
                           " runs anticlockwise seen from above.");
}

// The right mesh's vertex directly over or under a point that it does not have.
static const hex_point *level_with(const hex_mesh *right, hex_point point) {
    if (hex_vertex_number(right, point) != HEX_ABSENT)
        return NULL;
    for (size_t i = 0; i < right->vertex_count; i++)
        if (q_equal(right->vertices[i].x, point.x) &&
            q_equal(right->vertices[i].z, point.z))
            return &right->vertices[i];
    return NULL;
}

static bool is_on_bed(const json_t *question, hex_point point) {
    return !hex_is_map(question) && q_less(point.y, hex_cell_read(question).centre.y);
}

// A stray point above a vertex that is present too is left for the crack that it makes.
static bool has_wrong_height(inquiry *ask) {
    const hex_mesh *wrong = &ask->wrong->mesh;
    for (size_t i = 0; i < wrong->vertex_count; i++) {
        hex_point point = wrong->vertices[i];
        const hex_point *meant = level_with(&ask->right->mesh, point);
        if (!meant || hex_vertex_number(wrong, *meant) != HEX_ABSENT)
            continue;
        bool afloat =
            is_on_bed(ask->question, *meant) && !is_on_bed(ask->question, point);
        report(ask,
               afloat ? "The bed is not sunk: the point" : "A wrong height: the point",
               &point, 1, " should be at y = ");
        text_printf(ask->why, "%s.", q_text(meant->y));
        return true;
    }
    return false;
}

static bool has_repeat(inquiry *ask) {
    for (size_t i = 0; i < ask->wrong->soup.count; i++) {
        const hex_point *at = ask->wrong->soup.triangles[i];
        size_t given = uses(ask->wrong, at);
        if (given > 1 && given > uses(ask->right, at))
            return report(ask, "An overlap: the triangle", at, 3,
                          " is there more than once.");
    }
    return false;
}

static int64_t balance(const hex_mesh *mesh, hex_point from, hex_point to) {
    return (int64_t)hex_edge_uses(mesh, from, to) -
           (int64_t)hex_edge_uses(mesh, to, from);
}

bool hex_is_crack(const hex_mesh *right, const hex_mesh *wrong, hex_point from,
                  hex_point to) {
    int64_t excess = balance(wrong, from, to);
    return excess > 0 && excess > balance(right, from, to);
}

// Grows with the true distance from the centre to the middle of an edge.
static exact remoteness(hex_point centre, const hex_point ends[2]) {
    hex_point middle = hex_between(ends[0], ends[1], q_ratio(1, 2));
    exact x = q_sub(middle.x, centre.x), z = q_sub(middle.z, centre.z);
    return q_add(q_mul(q_ratio(3, 4), q_mul(x, x)), q_mul(z, z));
}

// A cell is built from its centre outwards, so its innermost crack is nearest the
// cause.
static bool has_crack(inquiry *ask) {
    hex_point centre = hex_cell_read(ask->question).centre, crack[2];
    exact least = NULL;
    for (size_t i = 0; i < 3 * ask->wrong->soup.count; i++) {
        const hex_point *at = ask->wrong->soup.triangles[i / 3];
        hex_point ends[2] = {at[i % 3], at[(i + 1) % 3]};
        if (!hex_is_crack(&ask->right->mesh, &ask->wrong->mesh, ends[0], ends[1]) ||
            (least && q_at_most(least, remoteness(centre, ends))))
            continue;
        least = remoteness(centre, ends);
        memcpy(crack, ends, sizeof crack);
        if (hex_is_map(ask->question))
            break;
    }
    return least && report(ask, "A crack along the edge from", crack, 2,
                           ": no triangle runs back along it. Only edges on the "
                           "expected mesh's outer border may lack such a partner.");
}

// The wrong mesh's nearest vertex to m2 on the way to `end`, as a share of that way.
static exact bank_share(const hex_mesh *wrong, hex_point bed, hex_point end) {
    exact nearest = q_int(1);
    bool along_x = !q_equal(bed.x, end.x);
    for (size_t i = 0; i < wrong->vertex_count; i++) {
        hex_point point = wrong->vertices[i];
        exact share = along_x ? q_div(q_sub(point.x, bed.x), q_sub(end.x, bed.x))
                              : q_div(q_sub(point.z, bed.z), q_sub(end.z, bed.z));
        hex_point on_row = hex_between(bed, end, share);
        if (q_sign(share) > 0 && q_equal(on_row.x, point.x) &&
            q_equal(on_row.z, point.z))
            nearest = q_min(nearest, share);
    }
    return nearest;
}

static bool has_wrong_width_at(inquiry *ask, const hex_cell *cell, int side) {
    hex_sector sector = hex_sector_of(cell, side);
    hex_point bed = sector.middle[2];
    bed.y = cell->centre.y;
    exact left = bank_share(&ask->wrong->mesh, bed, sector.middle[0]);
    exact right = bank_share(&ask->wrong->mesh, bed, sector.middle[4]);
    // Half of the middle row is 3/8 of a side.
    exact width = q_mul(q_add(left, right), q_ratio(3, 8));
    exact wanted = q_mul(q_sub(q_int(1), q_mul(q_int(2), cell->step)), q_ratio(3, 4));
    if (q_equal(width, wanted))
        return false;
    hex_point banks[2] = {hex_between(bed, sector.middle[0], left),
                          hex_between(bed, sector.middle[4], right)};
    report(ask,
           q_less(width, wanted) ? "A pinched channel: from"
                                 : "A swollen channel: from",
           banks, 2, "");
    text_printf(ask->why, " it is %s of a side wide, not %s.", q_text(width),
                q_text(wanted));
    return true;
}

static bool has_wrong_width(inquiry *ask) {
    hex_cell cell = hex_cell_read(ask->question);
    if (hex_kind_of(&cell) != HEX_STRAIGHT)
        return false;
    for (int side = 0; side < 6; side++) {
        hex_point bed = hex_sector_of(&cell, side).middle[2];
        if (bed.sunk && hex_vertex_number(&ask->wrong->mesh, bed) != HEX_ABSENT &&
            has_wrong_width_at(ask, &cell, side))
            return true;
    }
    return false;
}

static const hex_point *first_surplus(const hex_surface *has,
                                      const hex_surface *lacks) {
    for (size_t i = 0; i < has->soup.count; i++)
        if (uses(has, has->soup.triangles[i]) > uses(lacks, has->soup.triangles[i]))
            return has->soup.triangles[i];
    return NULL;
}

static bool is_cut_otherwise(inquiry *ask) {
    const hex_point *at = first_surplus(ask->wrong, ask->right);
    if (at)
        return report(ask, "The mesh is watertight, but the triangle", at, 3,
                      " is not one of the right ones.");
    at = first_surplus(ask->right, ask->wrong);
    return at && report(ask, "The triangle", at, 3, " is missing.");
}

// Where a river crosses the rim, the mesh should dip, and elsewhere it should not.
static bool has_wrong_course(inquiry *ask) {
    hex_cell cell = hex_cell_read(ask->question);
    for (int side = 0; side < 6 && !hex_is_map(ask->question); side++) {
        hex_point dip = hex_sink(&cell, hex_sector_of(&cell, side).rim[2]);
        if (hex_vertex_number(&ask->wrong->mesh, dip) == HEX_ABSENT ||
            hex_vertex_number(&ask->right->mesh, dip) != HEX_ABSENT)
            continue;
        text_printf(ask->why, "A channel on the wrong side: %s should be dry, but",
                    hex_side_name(side));
        return report(ask, " the point", &dip, 1, " is sunk.");
    }
    return false;
}

hex_fault hex_find_fault(const json_t *question, const hex_surface *right,
                         const hex_surface *wrong, text *why) {
    static bool (*const checks[])(inquiry *) = {
        is_empty,   is_elsewhere, has_flipped,     has_wrong_course, has_wrong_height,
        has_repeat, has_crack,    has_wrong_width, is_cut_otherwise};
    inquiry ask = {.question = question, .right = right, .wrong = wrong, .why = why};
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (checks[i](&ask))
            break;
    return ask.fault;
}
