// The answers to hex.sector and hex.cell, and their certificates.
#include "oracle/topics/hex/cell.h"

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

static void certify_cell(const hex_cell *cell, const hex_soup *soup) {
    for (size_t i = 0; i < soup->count; i++)
        certify(q_sign(hex_area(soup->triangles[i])) < 0,
                "every triangle is clockwise");
    certify(q_equal(hex_total_area(soup),
                    q_mul(q_int(-3), q_mul(cell->solid, cell->solid))),
            "the triangles' areas add up to the hexagon's");
    hex_mesh mesh = hex_weld(soup);
    certify(!hex_repeats_an_edge(&mesh), "no edge is used twice in one direction");
    certify(hex_single_edges(&mesh) == 24, "only 24 edges have no partner");
    for (int side = 0; side < 6; side++) {
        hex_sector sector = hex_sector_of(cell, side);
        for (int i = 0; i < 4; i++)
            certify(hex_edge_uses(&mesh, sector.rim[i], sector.rim[i + 1]) == 1 &&
                        hex_edge_uses(&mesh, sector.rim[i + 1], sector.rim[i]) == 0,
                    "the edges with no partner are the rim");
        certify_width(cell, &sector);
    }
    hex_mesh_free(&mesh);
}

static json_t *points_json(const hex_point *points, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, hex_point_json(points[i]));
    return list;
}

json_t *hex_solve_sector(const json_t *question) {
    hex_cell cell = hex_cell_read(question);
    int side = hex_sector_asked(question);
    hex_sector sector = hex_sector_of(&cell, side),
               next = hex_sector_of(&cell, side + 1);
    certify_width(&cell, &sector);
    certify(hex_same_place(sector.right, next.left) &&
                hex_same_place(sector.middle[4], next.middle[0]),
            "a sector meets the next one");
    return json_pack("{so so so so so}", "left", hex_point_json(sector.left), "centre",
                     hex_point_json(sector.centre), "right",
                     hex_point_json(sector.right), "middle",
                     points_json(sector.middle, 5), "rim", points_json(sector.rim, 5));
}

json_t *hex_solve_cell(const json_t *question) {
    hex_cell cell = hex_cell_read(question);
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    certify_cell(&cell, &soup);
    json_t *triangles = json_array();
    for (size_t i = 0; i < soup.count; i++)
        json_array_append_new(triangles, points_json(soup.triangles[i], 3));
    hex_soup_free(&soup);
    return json_pack("{so}", "triangles", triangles);
}
