// The answer to hex.map. Bridges and corners are made by adding an offset to a rim, and
// never from the neighbour's points, so that their meeting is something to certify.
#include "oracle/topics/hex/certify.h"

static bool has_bridge(const hex_map *map, hex_place place, int side) {
    return side < 3 && hex_on_map(map, hex_across(place, side));
}

static bool has_corner(const hex_map *map, hex_place place, int side) {
    return has_bridge(map, place, side) && has_bridge(map, place, side + 1);
}

hex_counts hex_count_parts(const hex_map *map) {
    static const size_t vertices[3] = {25, 49, 51}, triangles[3] = {24, 72, 76};
    hex_counts counts = {.cells = (size_t)(map->columns * map->rows)};
    for (size_t i = 0; i < counts.cells; i++) {
        hex_place place = hex_place_of(map, i);
        hex_river river = hex_river_at(map, place);
        int crossings = (river.in != HEX_NO_SIDE) + (river.out != HEX_NO_SIDE);
        counts.vertices += vertices[crossings];
        counts.triangles += triangles[crossings];
        for (int side = 0; side < 3; side++) {
            counts.bridges += has_bridge(map, place, side);
            counts.corners += has_corner(map, place, side);
        }
    }
    counts.triangles += 8 * counts.bridges + counts.corners;
    return counts;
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
    hex_counts counts = hex_count_parts(&map);
    if (3 * (counts.vertices + counts.triangles) > FORM_MOST_ANSWER_VALUES)
        return json_pack("{ss}", "error", FORM_ANSWER_TOO_LARGE);
    hex_soup soup = {0};
    hex_add_map(&soup, &map);
    hex_mesh mesh = hex_weld(&soup);
    hex_certify_map(&map, &soup, &mesh);
    json_t *answer = mesh_json(&mesh);
    hex_mesh_free(&mesh);
    hex_soup_free(&soup);
    return answer;
}
