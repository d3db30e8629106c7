// The labelled diagrams of chapters 4 and 8.
#include "src/topics/hex/exhibits.h"

static void draw_outline(const hex_view *view, const char *style) {
    hex_point corners[6];
    for (int i = 0; i < 6; i++)
        corners[i] = hex_unit_corner(i);
    hex_draw_points(view, corners, 6, style);
}

void hex_show_compass(const char *unused, text *out) {
    (void)unused;
    svg picture = svg_begin(out, 560, 380, "The corners and sides of a hexagon");
    hex_cell cell = hex_model_cell(HEX_NO_SIDE, HEX_NO_SIDE);
    hex_view view = hex_view_cell(&picture, (area){130, 40, 430, 340}, &cell);
    draw_outline(&view, "land");
    for (int i = 0; i < 6; i++) {
        hex_point corner = hex_unit_corner(i);
        point2d at = hex_point2d(&view, corner);
        point2d middle = hex_point2d(&view, hex_sector_of(&cell, i).rim[2]);
        svg_line(&picture, (point2d){0, 0}, at, "land thin");
        svg_dot(&picture, at, 3, "ink");
        svg_label(&picture, at, (point2d){at.x * 72, at.y * -18}, "ink", "C%d (%s, %s)",
                  i, q_text(corner.x), q_text(corner.z));
        svg_label(&picture, (point2d){middle.x * 0.7, middle.y * 0.7}, (point2d){0, 0},
                  "second bold", "%d %s", i, hex_side_name(i));
    }
    svg_dot(&picture, (point2d){0, 0}, 3, "ink");
    svg_label(&picture, (point2d){0, 0}, (point2d){18, 0}, "ink", "O");
    svg_unview(&picture);
    svg_arrow(&picture, (point2d){30, 355}, (point2d){80, 355}, "faint");
    svg_arrow(&picture, (point2d){30, 355}, (point2d){30, 305}, "faint");
    svg_label(&picture, (point2d){92, 355}, (point2d){0, 0}, "ink", "x");
    svg_label(&picture, (point2d){30, 292}, (point2d){0, 0}, "ink", "z");
    svg_end(&picture);
}

static void fill_row(hex_point row[5], int64_t half_width, int64_t z) {
    for (int i = 0; i < 5; i++)
        row[i] = hex_flat(q_ratio(half_width * (i - 2), 20), q_ratio(z, 10));
}

static void label_point(const hex_view *view, hex_point point, char name) {
    point2d at = hex_point2d(view, point);
    svg_dot(view->picture, at, 2.5, "ink");
    svg_label(view->picture, at, (point2d){0, at.y > 0 ? -15 : 15}, "ink", "%c", name);
}

// Arrows just inside a triangle, in the order of its corners.
static void show_winding(const hex_view *view, const hex_point corners[3]) {
    hex_point middle = hex_between(hex_between(corners[0], corners[1], q_ratio(1, 2)),
                                   corners[2], q_ratio(1, 3));
    for (int i = 0; i < 3; i++) {
        hex_point from = hex_between(corners[i], middle, q_ratio(1, 4));
        hex_point to = hex_between(corners[(i + 1) % 3], middle, q_ratio(1, 4));
        svg_arrow(
            view->picture, hex_point2d(view, hex_between(from, to, q_ratio(1, 4))),
            hex_point2d(view, hex_between(from, to, q_ratio(3, 4))), "second thin");
    }
}

void hex_show_pieces(const char *unused, text *out) {
    static const char *const names[3] = {"quad", "fan", "strip"};
    (void)unused;
    svg picture = svg_begin(out, 690, 240, "A quad, a fan and a strip");
    hex_cell cell = hex_model_cell(HEX_NO_SIDE, HEX_NO_SIDE);
    hex_point near[5], far[5];
    fill_row(near, 7, -6);
    fill_row(far, 10, 6);
    hex_soup soups[3] = {{0}};
    hex_quad(&soups[0], near[0], near[4], far[0], far[4]);
    hex_fan(&soups[1], near[2], far);
    hex_strip(&soups[2], near, far);
    for (int panel = 0; panel < 3; panel++) {
        area pixels = {230.0 * panel + 10, 0, 230.0 * panel + 220, 210};
        hex_view view = hex_view_cell(&picture, pixels, &cell);
        hex_draw_soup(&view, &soups[panel]);
        for (int i = 0; i < 5 && panel > 0; i++) {
            label_point(&view, far[i], (char)('0' + i));
            label_point(&view, near[panel == 1 ? 2 : i],
                        (char)(panel == 1 ? ' ' : '0' + i));
        }
        for (int i = 0; i < 2 && panel == 0; i++) {
            label_point(&view, near[i ? 4 : 0], (char)('a' + i));
            label_point(&view, far[i ? 4 : 0], (char)('c' + i));
            show_winding(&view, soups[0].triangles[i]);
        }
        hex_caption(&picture, (area){pixels.x1, 0, pixels.x2, 195}, "bold",
                    names[panel]);
        hex_soup_free(&soups[panel]);
    }
    svg_end(&picture);
}

static void number_rim(const hex_view *view, const hex_cell *cell) {
    for (int k = 0; k < 24; k++) {
        hex_point point = hex_sector_of(cell, k / 4).rim[k % 4];
        svg_dot(view->picture, hex_point2d(view, point), 1.5, "ink");
        svg_label(view->picture,
                  hex_point2d(view, hex_between(point, cell->centre, q_ratio(1, 8))),
                  (point2d){0, 0}, k % 4 ? "small" : "small bold", "%d", k);
    }
}

// Three cells of a map of four.
void hex_show_joins(const char *unused, text *out) {
    (void)unused;
    json_t *question = json_pack("{s[ii] ss}", "size", 2, 2, "solid", "3/4");
    hex_map map = hex_map_read(question);
    svg picture = svg_begin(out, 520, 500, "Bridges and a corner between three cells");
    hex_view view = {&picture, hex_centre(0, 0, 0), q_int(1)};
    svg_view(&picture, (area){15, 15, 505, 485}, (area){-0.66, -0.76, 2.39, 2.26});
    hex_soup soup = {0};
    hex_add_map(&soup, &map);
    for (size_t i = 0; i < soup.count; i++) {
        const hex_point *at = soup.triangles[i];
        int borders = (at[0].owner != at[1].owner) + (at[1].owner != at[2].owner) +
                      (at[2].owner != at[0].owner);
        if (at[0].owner == 3 || at[1].owner == 3 || at[2].owner == 3)
            continue;
        if (borders > 0)
            hex_draw_points(&view, at, 3, borders == 3 ? "wrong thin" : "second thin");
    }
    for (size_t i = 0; i < 3; i++) {
        hex_place place = hex_place_of(&map, i);
        hex_cell cell = hex_cell_at(&map, place);
        hex_point outline[6];
        for (int side = 0; side < 6; side++)
            outline[side] = hex_sector_of(&cell, side).rim[0];
        hex_draw_points(&view, outline, 6, "land thin");
        number_rim(&view, &cell);
        svg_label(&picture, hex_point2d(&view, cell.centre), (point2d){0, 0}, "bold",
                  "[%d, %d]", (int)place.q, (int)place.r);
    }
    hex_soup_free(&soup);
    json_decref(question);
    svg_end(&picture);
}

static void draw_small_cell(svg *picture, point2d at, int in, int out) {
    hex_cell cell = hex_model_cell(in, out);
    hex_view view = hex_view_cell(
        picture, (area){at.x - 30, at.y - 30, at.x + 30, at.y + 30}, &cell);
    draw_outline(&view, "land thin");
    hex_soup soup = {0};
    hex_add_cell(&soup, &cell);
    for (size_t i = 0; i < soup.count; i++)
        if (hex_is_water(soup.triangles[i]))
            hex_draw_points(&view, soup.triangles[i], 3, "water thin solid");
    hex_soup_free(&soup);
    svg_unview(picture);
}

void hex_show_rivers(const char *unused, text *out) {
    (void)unused;
    svg picture = svg_begin(out, 570, 530, "All 43 choices of in and out");
    for (int in = HEX_NO_SIDE; in < 6; in++) {
        const char *name = in == HEX_NO_SIDE ? "none" : hex_side_name(in);
        double y = 140 + 68.0 * in;
        svg_label(&picture, (point2d){72, y}, (point2d){0, 0}, "small end", "in: %s",
                  name);
        svg_label(&picture, (point2d){y + 46, 22}, (point2d){0, 0}, "small", "out: %s",
                  name);
        for (int side = HEX_NO_SIDE; side < 6; side++)
            if (side != in || in == HEX_NO_SIDE)
                draw_small_cell(&picture, (point2d){186 + 68.0 * side, y}, in, side);
    }
    svg_end(&picture);
}
