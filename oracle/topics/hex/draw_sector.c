#include "oracle/topics/hex/draw.h"

static void label(const hex_view *view, hex_point point, point2d nudge,
                  const char *name) {
    point2d at = hex_point2d(view, point);
    svg_dot(view->picture, at, 3, point.sunk ? "first" : "ink");
    svg_label(view->picture, at, nudge, point.sunk ? "first bold" : "ink", "%s", name);
}

static void label_sector(const hex_view *view, const hex_sector *sector) {
    static const char *const middle[5] = {"m0", "m1", "m2", "m3", "m4"};
    static const char *const rim[5] = {"e0", "e1", "e2", "e3", "e4"};
    point2d out = hex_point2d(view, sector->rim[2]);
    point2d outwards = {out.x * 22, out.y * -18}, inwards = {out.x * -16, out.y * 16};
    for (int i = 0; i < 5; i++) {
        // The ends step aside, off the sector's outline.
        double aside = i == 0 ? -15 : i == 4 ? 15 : 0, along = i % 4 == 0 ? 0 : 1;
        label(view, sector->middle[i],
              (point2d){along * outwards.x + aside * out.y,
                        along * outwards.y + aside * out.x},
              middle[i]);
        label(view, sector->rim[i], outwards, rim[i]);
    }
    label(view, sector->centre, inwards, "c");
    if (sector->centre.sunk) {
        label(view, sector->left, inwards, "L");
        label(view, sector->right, inwards, "R");
    }
}

static void ring_if_wrong(const hex_view *view, const json_t *right,
                          const json_t *given) {
    hex_point point = {.x = q_item(given, 0), .z = q_item(given, 2)};
    if (point.x && point.z && !json_equal(right, given))
        svg_dot(view->picture, hex_point2d(view, point), 9, "wrong hollow");
}

void hex_draw_sector(const json_t *question, const json_t *expected,
                     const json_t *actual, text *out) {
    static const char *const paths[] = {
        "left",     "centre", "right", "middle.0", "middle.1", "middle.2", "middle.3",
        "middle.4", "rim.0",  "rim.1", "rim.2",    "rim.3",    "rim.4"};
    hex_cell cell = hex_cell_read(question);
    hex_sector sector = hex_sector_of(&cell, hex_sector_asked(question));
    svg picture = svg_begin(out, 500, 515, "One sector of a hex cell, from above");
    area pixels = {40, 30, 460, 460};
    hex_view view = hex_view_cell(&picture, pixels, &cell);
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    hex_draw_soup(&view, &soup);
    hex_point outline[] = {sector.left, sector.rim[0], sector.rim[4], sector.right};
    hex_draw_points(&view, outline, 4, "second hollow");
    label_sector(&view, &sector);
    for (size_t i = 0; actual && i < COUNT_OF(paths); i++)
        ring_if_wrong(&view, value_at(expected, paths[i]), value_at(actual, paths[i]));
    pixels.y2 += 15; // clear of the label of a point at the bottom corner
    hex_caption(&picture, pixels, "small",
                actual ? "Blue points are sunk. Red rings are your wrong points."
                       : "Blue points are sunk.");
    hex_soup_free(&soup);
    svg_end(&picture);
}
