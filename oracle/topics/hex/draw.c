#include "oracle/topics/hex/draw.h"

enum { MOST_DRAWN = 8 }; // columns or rows of a map

hex_view hex_view_cell(svg *picture, area pixels, const hex_cell *cell) {
    svg_view(picture, pixels, (area){-HEX_INNER_RADIUS, -1, HEX_INNER_RADIUS, 1});
    return (hex_view){picture, cell->centre, cell->solid};
}

hex_view hex_view_map(svg *picture, area pixels, const hex_map *map) {
    double east = (double)(2 * map->columns + map->rows - 2) * HEX_INNER_RADIUS;
    svg_view(picture, pixels,
             (area){-HEX_INNER_RADIUS, -1, east, 1.5 * (double)map->rows - 0.5});
    return (hex_view){picture, hex_centre(0, 0, 0), q_int(1)};
}

// A wild point is kept where a renderer can still cope with it.
static double offset(exact value, exact from, exact unit) {
    exact scaled = q_div(q_sub(value, from), unit);
    return q_to_double(q_max(q_int(-100), q_min(q_int(100), scaled)));
}

point2d hex_point2d(const hex_view *view, hex_point point) {
    return (point2d){offset(point.x, view->centre.x, view->unit) * HEX_INNER_RADIUS,
                     offset(point.z, view->centre.z, view->unit)};
}

bool hex_is_water(const hex_point corners[3]) {
    return corners[0].sunk || corners[1].sunk || corners[2].sunk;
}

void hex_draw_points(const hex_view *view, const hex_point *points, size_t count,
                     const char *style) {
    point2d points2d[6];
    for (size_t i = 0; i < count && i < COUNT_OF(points2d); i++)
        points2d[i] = hex_point2d(view, points[i]);
    svg_polygon(view->picture, points2d, count, style);
}

void hex_draw_soup(const hex_view *view, const hex_soup *soup) {
    for (size_t i = 0; i < soup->count; i++)
        hex_draw_points(view, soup->triangles[i], 3,
                        hex_is_water(soup->triangles[i]) ? "water thin" : "land thin");
}

void hex_draw_cracks(const hex_view *view, const hex_mesh *right,
                     const hex_surface *wrong) {
    for (size_t i = 0; i < 3 * wrong->soup.count; i++) {
        const hex_point *at = wrong->soup.triangles[i / 3];
        hex_point ends[2] = {at[i % 3], at[(i + 1) % 3]};
        if (hex_is_crack(right, &wrong->mesh, ends[0], ends[1]))
            hex_draw_points(view, ends, 2, "wrong");
    }
}

void hex_caption(svg *picture, area pixels, const char *style, const char *words) {
    svg_unview(picture);
    svg_label(picture, (point2d){(pixels.x1 + pixels.x2) / 2, pixels.y2},
              (point2d){0, 20}, style, "%s", words);
}

static hex_view view_of(svg *picture, area pixels, const json_t *question) {
    if (hex_is_map(question)) {
        hex_map map = hex_map_read(question);
        return hex_view_map(picture, pixels, &map);
    }
    hex_cell cell = hex_cell_read(question);
    return hex_view_cell(picture, pixels, &cell);
}

// Built afresh, because an answer does not say which of its points are sunk.
static hex_surface surface_of(const json_t *question) {
    hex_surface made = {0};
    hex_map map = hex_map_read(question);
    hex_cell cell = hex_cell_read(question);
    if (hex_is_map(question))
        hex_add_map(&made.soup, &map);
    else
        hex_add_cell(&made.soup, &cell);
    hex_forget_owners(&made.soup);
    made.mesh = hex_weld(&made.soup);
    return made;
}

static bool has_reals(const json_t *answer) {
    return json_is_real(value_at(answer, "triangles.0.0.2")) ||
           json_is_real(value_at(answer, "vertices.0.2"));
}

// So that a channel in the wrong place is drawn as one.
static void mark_bed(hex_soup *soup, exact ground) {
    for (size_t i = 0; i < 3 * soup->count; i++) {
        hex_point *point = &soup->triangles[i / 3][i % 3];
        point->sunk = point->sunk || q_less(point->y, ground);
    }
}

static void draw_wrong(svg *picture, area pixels, const json_t *question,
                       const hex_surface *right, const json_t *actual) {
    // Rounding is forgiven here, or it would hide the real fault.
    rules lenient = {.any_spelling = true,
                     .tolerance = has_reals(actual) ? q_ratio(1, 100000) : NULL};
    hex_surface wrong = {0};
    text why = {0};
    bool readable =
        hex_read_answer(actual, hex_is_map(question), &lenient, &wrong.soup, &why);
    hex_forget_owners(&wrong.soup);
    hex_snap(&wrong.soup, &right->mesh, &lenient);
    if (!hex_is_map(question))
        mark_bed(&wrong.soup, hex_cell_read(question).centre.y);
    wrong.mesh = hex_weld(&wrong.soup);
    hex_view view = view_of(picture, pixels, question);
    hex_draw_soup(&view, &wrong.soup);
    hex_draw_cracks(&view, &right->mesh, &wrong);
    hex_fault fault = hex_find_fault(question, right, &wrong, &why);
    if (fault.count > 1)
        hex_draw_points(&view, fault.marks, fault.count, "wrong thick");
    for (size_t i = 0; i < fault.count; i++)
        svg_dot(picture, hex_point2d(&view, fault.marks[i]), 4, "wrong");
    hex_caption(picture, pixels, "wrong",
                readable ? "yours, with its fault marked"
                         : "yours gave no mesh to draw");
    text_free(&why);
    hex_surface_free(&wrong);
}

static void draw_panels(const json_t *question, const json_t *actual,
                        const char *caption, text *out) {
    int width = hex_is_map(question) ? 520 : 320;
    svg picture = svg_begin(out, actual ? 2 * width : width, 370, "A mesh from above");
    area pixels = {20, 20, width - 20, 330};
    hex_surface right = surface_of(question);
    hex_view view = view_of(&picture, pixels, question);
    hex_draw_soup(&view, &right.soup);
    hex_caption(&picture, pixels, "ink", caption);
    if (actual)
        draw_wrong(&picture, (area){width + 20, 20, 2 * width - 20, 330}, question,
                   &right, actual);
    hex_surface_free(&right);
    svg_end(&picture);
}

void hex_draw_mesh(const json_t *question, const json_t *expected, const json_t *actual,
                   text *out) {
    (void)expected;
    hex_map map = hex_map_read(question);
    if (map.columns <= MOST_DRAWN && map.rows <= MOST_DRAWN) {
        draw_panels(question, actual, actual ? "expected" : "from above; north is up",
                    out);
        return;
    }
    hex_place end = {map.columns < MOST_DRAWN ? map.columns : MOST_DRAWN,
                     map.rows < MOST_DRAWN ? map.rows : MOST_DRAWN};
    json_t *corner = hex_map_crop(&map, (hex_place){0, 0}, end);
    draw_panels(corner, NULL, "the south-west corner of the map", out);
    json_decref(corner);
}
