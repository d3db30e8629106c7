// The answers to hex.sector and hex.cell.
#include "oracle/topics/hex/certify.h"

static json_t *points_json(const hex_point *points, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, hex_point_json(points[i]));
    return list;
}

json_t *hex_solve_sector(const json_t *question) {
    hex_cell cell = hex_cell_read(question);
    int side = hex_sector_asked(question);
    hex_sector sector = hex_sector_of(&cell, side);
    hex_certify_sector(&cell, side, &sector);
    return json_pack("{so so so so so}", "left", hex_point_json(sector.left), "centre",
                     hex_point_json(sector.centre), "right",
                     hex_point_json(sector.right), "middle",
                     points_json(sector.middle, 5), "rim", points_json(sector.rim, 5));
}

json_t *hex_solve_cell(const json_t *question) {
    hex_cell cell = hex_cell_read(question);
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    hex_certify_cell(&cell, &soup);
    json_t *triangles = json_array();
    for (size_t i = 0; i < soup.count; i++)
        json_array_append_new(triangles, points_json(soup.triangles[i], 3));
    hex_soup_free(&soup);
    return json_pack("{so}", "triangles", triangles);
}
