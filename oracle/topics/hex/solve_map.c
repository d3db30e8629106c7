// The answer to hex.map. Bridges and corners are made by adding an offset to a rim, and
// never from the neighbour's points, so that their meeting is something to certify.
#include "oracle/topics/hex/map.h"

static bool has_bridge(const hex_map *map, hex_place place, int side) {
    return side < 3 && hex_on_map(map, hex_across(place, side));
}

static bool has_corner(const hex_map *map, hex_place place, int side) {
    return has_bridge(map, place, side) && has_bridge(map, place, side + 1);
}

hex_census hex_take_census(const hex_map *map) {
    static const size_t vertices[3] = {25, 49, 51}, triangles[3] = {24, 72, 76};
    hex_census census = {.cells = (size_t)(map->columns * map->rows)};
    for (size_t i = 0; i < census.cells; i++) {
        hex_place place = hex_place_of(map, i);
        hex_river river = hex_river_at(map, place);
        int crossings = (river.in != HEX_NO_SIDE) + (river.out != HEX_NO_SIDE);
        census.vertices += vertices[crossings];
        census.triangles += triangles[crossings];
        for (int side = 0; side < 3; side++) {
            census.bridges += has_bridge(map, place, side);
            census.corners += has_corner(map, place, side);
        }
    }
    census.triangles += 8 * census.bridges + census.corners;
    return census;
}

// point + (1 - s)·(C[side] + C[side + 1]), at the neighbour's height.
static hex_point carried_across(const hex_map *map, hex_place place, int side,
                                hex_point point) {
    hex_cell far = hex_cell_at(map, hex_across(place, side));
    hex_point offset = hex_sum(hex_unit_corner(side), hex_unit_corner(side + 1));
    point = hex_sum(point, hex_scaled(offset, q_sub(q_int(1), far.solid)));
    point.y = far.centre.y;
    point.owner = far.centre.owner;
    return point.sunk ? hex_sink(&far, point) : point;
}

static void add_joins(hex_soup *soup, const hex_map *map, hex_place place,
                      const hex_cell *cell) {
    for (int side = 0; side < 3; side++) {
        if (!has_bridge(map, place, side))
            continue;
        hex_sector sector = hex_sector_of(cell, side);
        hex_point far[5];
        for (int i = 0; i < 5; i++)
            far[i] = carried_across(map, place, side, sector.rim[i]);
        hex_strip(soup, sector.rim, far);
        if (has_corner(map, place, side))
            hex_add(soup, sector.rim[4], far[4],
                    carried_across(map, place, side + 1, sector.rim[4]));
    }
}

void hex_add_map(hex_soup *soup, const hex_map *map) {
    for (size_t i = 0; i < (size_t)(map->columns * map->rows); i++) {
        hex_cell cell = hex_cell_at(map, hex_place_of(map, i));
        hex_add_cell(soup, &cell);
        add_joins(soup, map, hex_place_of(map, i), &cell);
    }
}

static exact times(size_t count, exact a, exact b) {
    return q_mul(q_int((int64_t)count), q_mul(a, b));
}

static void certify_areas(const hex_soup *soup, hex_census census, exact solid) {
    exact gap = q_sub(q_int(1), solid);
    for (size_t i = 0; i < soup->count; i++) {
        const hex_point *at = soup->triangles[i];
        bool joins = at[0].owner != at[1].owner || at[0].owner != at[2].owner;
        size_t mark = exact_mark();
        certify(q_sign(hex_area(at)) == (joins && q_sign(gap) == 0 ? 0 : -1),
                "every triangle of a map is clockwise, or upright between solid cells");
        exact_release(mark);
    }
    exact covered = q_add(q_add(times(3 * census.cells, solid, solid),
                                times(2 * census.bridges, solid, gap)),
                          q_div(times(3 * census.corners, gap, gap), q_int(2)));
    certify(q_equal(hex_total_area(soup), q_neg(covered)), "a map's areas add up");
}

static void certify_edges(const hex_mesh *mesh, hex_census census) {
    certify(mesh->vertex_count == census.vertices &&
                mesh->face_count == census.triangles,
            "bridges and corners end on the cells' own vertices");
    certify(!hex_repeats_an_edge(mesh),
            "no edge of a map is used twice in one direction");
    size_t outline = hex_single_edges(mesh);
    certify(outline == 24 * census.cells - 6 * census.bridges - 3 * census.corners,
            "only a map's outline has no partner");
    size_t edges = (3 * mesh->face_count + outline) / 2;
    certify(mesh->vertex_count + mesh->face_count == edges + 1, "a map has no holes");
}

static json_t *mesh_json(const hex_mesh *mesh) {
    json_t *vertices = json_array(), *triangles = json_array();
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        size_t mark = exact_mark();
        json_array_append_new(vertices, hex_point_json(mesh->vertices[i]));
        exact_release(mark);
    }
    for (size_t i = 0; i < mesh->face_count; i++) {
        const size_t *at = mesh->faces[i].at;
        json_array_append_new(triangles,
                              json_pack("[III]", (json_int_t)at[0], (json_int_t)at[1],
                                        (json_int_t)at[2]));
    }
    return json_pack("{so so}", "vertices", vertices, "triangles", triangles);
}

json_t *hex_solve_map(const json_t *question) {
    hex_map map = hex_map_read(question);
    hex_census census = hex_take_census(&map);
    if (3 * (census.vertices + census.triangles) > FORM_MOST_ANSWER_VALUES)
        return json_pack("{ss}", "error", FORM_ANSWER_TOO_LARGE);
    hex_soup soup = {0};
    hex_add_map(&soup, &map);
    hex_mesh mesh = hex_weld(&soup);
    certify_areas(&soup, census, hex_cell_read(question).solid);
    certify_edges(&mesh, census);
    json_t *answer = mesh_json(&mesh);
    hex_mesh_free(&mesh);
    hex_soup_free(&soup);
    return answer;
}
