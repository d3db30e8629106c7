#include "oracle/topics/hex/certify.h"

// A straight channel's banks are half a side apart, at all three rows.
static void certify_width(const hex_cell *cell, const hex_sector *sector) {
    if (hex_kind_of(cell) != HEX_STRAIGHT || !sector->centre.sunk ||
        !q_equal(cell->step, q_ratio(1, 6)))
        return;
    exact wanted = q_div(q_mul(cell->solid, cell->solid), q_int(4));
    const hex_point *m = sector->middle, *e = sector->rim;
    certify(q_equal(hex_squared_length(sector->left, sector->right), wanted) &&
                q_equal(hex_squared_length(m[1], m[3]), wanted) &&
                q_equal(hex_squared_length(e[1], e[3]), wanted),
            "a straight channel is half a side wide throughout");
}

void hex_certify_sector(const hex_cell *cell, int side, const hex_sector *sector) {
    hex_sector next = hex_sector_of(cell, side + 1);
    certify_width(cell, sector);
    certify(hex_same_place(sector->right, next.left) &&
                hex_same_place(sector->middle[4], next.middle[0]),
            "a sector meets the next one");
}

// The solver stitches by listing triangles. This says which points must be joined
// instead, and names enough edges to leave only one way to cut the cell into triangles.
static void certify_joined(const hex_mesh *mesh, hex_point a, hex_point b) {
    certify(hex_edge_uses(mesh, a, b) + hex_edge_uses(mesh, b, a) > 0,
            "the mesh has every edge of the pattern");
}

// Each point is joined to the next in its row, to the one that it faces, and to the one
// before that.
static void certify_ladder(const hex_mesh *mesh, const hex_point inner[5],
                           const hex_point outer[5]) {
    certify_joined(mesh, inner[0], outer[0]);
    for (int i = 1; i < 5; i++) {
        certify_joined(mesh, inner[i], inner[i - 1]);
        certify_joined(mesh, outer[i], outer[i - 1]);
        certify_joined(mesh, inner[i], outer[i]);
        certify_joined(mesh, inner[i], outer[i - 1]);
    }
}

static void certify_pattern(const hex_mesh *mesh, const hex_cell *cell,
                            const hex_sector *sector) {
    // Which of L, c and R is joined to which point of the row. In a fan the three are
    // one.
    static const int spokes[][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 2},
                                    {2, 2}, {2, 3}, {2, 4}};
    const hex_point line[3] = {sector->left, sector->centre, sector->right};
    bool dry = hex_kind_of(cell) == HEX_DRY;
    const hex_point *row = dry ? sector->rim : sector->middle;
    for (size_t i = 0; i < COUNT_OF(spokes); i++)
        certify_joined(mesh, line[spokes[i][0]], row[spokes[i][1]]);
    for (int i = 0; i < 2 && sector->centre.sunk; i++)
        certify_joined(mesh, line[i], line[i + 1]);
    if (!dry)
        certify_ladder(mesh, sector->middle, sector->rim);
}

void hex_certify_cell(const hex_cell *cell, const hex_soup *soup) {
    static const size_t triangles[] = {
        [HEX_DRY] = 24,      [HEX_SOURCE] = 72, [HEX_END] = 72,
        [HEX_STRAIGHT] = 76, [HEX_SHARP] = 76,  [HEX_GENTLE] = 76};
    for (size_t i = 0; i < soup->count; i++)
        certify(q_sign(hex_area(soup->triangles[i])) < 0,
                "every triangle is clockwise");
    certify(q_equal(hex_total_area(soup),
                    q_mul(q_int(-3), q_mul(cell->solid, cell->solid))),
            "the triangles' areas add up to the hexagon's");
    hex_mesh mesh = hex_weld(soup);
    certify(!hex_repeats_an_edge(&mesh), "no edge is used twice in one direction");
    certify(mesh.face_count == triangles[hex_kind_of(cell)],
            "a cell has no more triangles than its pattern");
    certify(hex_single_edges(&mesh) == 24, "only 24 edges have no partner");
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(cell, side);
        for (int i = 0; i < 4; i++)
            certify(hex_edge_uses(&mesh, sector.rim[i], sector.rim[i + 1]) == 1 &&
                        hex_edge_uses(&mesh, sector.rim[i + 1], sector.rim[i]) == 0,
                    "the edges with no partner are the rim");
        certify_width(cell, &sector);
        certify_pattern(&mesh, cell, &sector);
    }
    hex_mesh_free(&mesh);
}

static exact times(size_t count, exact a, exact b) {
    return q_mul(q_int((int64_t)count), q_mul(a, b));
}

static void certify_areas(const hex_soup *soup, hex_counts counts, exact solid) {
    exact gap = q_sub(q_int(1), solid);
    for (size_t i = 0; i < soup->count; i++) {
        const hex_point *at = soup->triangles[i];
        bool joins = at[0].owner != at[1].owner || at[0].owner != at[2].owner;
        size_t mark = exact_mark();
        certify(q_sign(hex_area(at)) == (joins && q_sign(gap) == 0 ? 0 : -1),
                "every triangle of a map is clockwise, or upright between solid cells");
        exact_release(mark);
    }
    exact covered = q_add(q_add(times(3 * counts.cells, solid, solid),
                                times(2 * counts.bridges, solid, gap)),
                          q_div(times(3 * counts.corners, gap, gap), q_int(2)));
    certify(q_equal(hex_total_area(soup), q_neg(covered)), "a map's areas add up");
}

static void certify_edges(const hex_mesh *mesh, hex_counts counts) {
    certify(mesh->vertex_count == counts.vertices &&
                mesh->face_count == counts.triangles,
            "bridges and corners end on the cells' own vertices");
    certify(!hex_repeats_an_edge(mesh),
            "no edge of a map is used twice in one direction");
    size_t outline = hex_single_edges(mesh);
    certify(outline == 24 * counts.cells - 6 * counts.bridges - 3 * counts.corners,
            "only a map's outline has no partner");
    size_t edges = (3 * mesh->face_count + outline) / 2;
    certify(mesh->vertex_count + mesh->face_count == edges + 1, "a map has no holes");
}

// The solver never looks at the far cell's rim, and this looks at nothing else.
static void certify_bridge(const hex_mesh *mesh, const hex_cell *far, int side,
                           const hex_point rim[5]) {
    hex_sector facing = hex_sector_of(far, side + 3);
    const hex_point *e = facing.rim;
    certify_ladder(mesh, rim, (hex_point[]){e[4], e[3], e[2], e[1], e[0]});
}

static void certify_patterns(const hex_mesh *mesh, const hex_map *map,
                             hex_place place) {
    hex_cell cell = hex_cell_at(map, place);
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(&cell, side);
        certify_pattern(mesh, &cell, &sector);
        if (side >= 3 || !hex_on_map(map, hex_across(place, side)))
            continue;
        hex_cell far = hex_cell_at(map, hex_across(place, side));
        certify_bridge(mesh, &far, side, sector.rim);
    }
}

void hex_certify_map(const hex_map *map, const hex_soup *soup, const hex_mesh *mesh) {
    hex_counts counts = hex_count_parts(map);
    certify_areas(soup, counts, hex_cell_read(map->question).solid);
    certify_edges(mesh, counts);
    for (size_t i = 0; i < counts.cells; i++) {
        size_t mark = exact_mark();
        certify_patterns(mesh, map, hex_place_of(map, i));
        exact_release(mark);
    }
}
