#include <stdlib.h>

#include "oracle/picture/plot.h"
#include "oracle/topics/polygon/polygon.h"

enum { MOST_NUMBERED = 10, MOST_ARROWS = 30 };

static point2d vertex_at(const json_t *question, size_t index) {
    ivec at = polygon_vertex(question, index);
    return (point2d){(double)at.x, (double)at.y};
}

static point2d point_of(const json_t *question) {
    return point2d_of(v_read(json_object_get(question, "point")));
}

static area bounds_of(const json_t *question) {
    area bounds = area_at(point_of(question));
    for (size_t i = 0; i < polygon_count(question); i++)
        area_include(&bounds, vertex_at(question, i));
    return bounds;
}

void polygon_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out) {
    (void)expected;
    (void)actual;
    size_t count = polygon_count(question);
    if (count > MOST_NUMBERED)
        return;
    area bounds = bounds_of(question);
    point2d point = point_of(question);
    plot picture;
    plot_start(&picture, bounds);
    plot_line(&picture, point, (point2d){bounds.x2, point.y}, INK_FAINT, "-");
    for (size_t i = 0; i < count; i++)
        plot_line(&picture, vertex_at(question, i), vertex_at(question, i + 1),
                  INK_FIRST, "·");
    plot_mark(&picture, point, INK_SECOND, "P");
    for (size_t i = 0; i < count; i++)
        plot_mark(&picture, vertex_at(question, i), INK_FIRST,
                  (char[]){(char)('0' + i), 0});
    plot_print(&picture, "P the point   0 1 2 the vertices, in order", out);
}

// An arrow to its middle, and what it adds to the count where it crosses the ray.
static void paint_edge(svg *picture, const json_t *question, size_t index) {
    point2d from = vertex_at(question, index), to = vertex_at(question, index + 1);
    svg_arrow(picture, from, (point2d){(from.x + to.x) / 2, (from.y + to.y) / 2},
              "first");
    int crossing = edge_crossing(edge_from_moved_point(polygon_edge(question, index)));
    if (!crossing)
        return;
    double y = point_of(question).y;
    point2d at = {from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y), y};
    svg_dot(picture, at, 3, "right");
    bool leans_right = (to.x - from.x) * crossing >= 0;
    svg_label(picture, at, (point2d){leans_right ? 15 : -15, 13}, "right bold",
              crossing > 0 ? "+1" : "−1");
}

void polygon_paint(svg *picture, const json_t *question, double right) {
    size_t count = polygon_count(question);
    point2d *corners = must_alloc(count, sizeof *corners), point = point_of(question);
    for (size_t i = 0; i < count; i++)
        corners[i] = vertex_at(question, i);
    svg_polygon(picture, corners, count, "first");
    free(corners);
    svg_line(picture, point, (point2d){right, point.y}, "second dashed");
    for (size_t i = 0; i < count && count <= MOST_ARROWS; i++)
        paint_edge(picture, question, i);
    svg_dot(picture, point, 5, "second");
}

void polygon_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out) {
    (void)actual;
    char *caption =
        must_format("%s, with winding number %lld",
                    json_string_value(json_object_get(expected, "where")),
                    json_integer_value(json_object_get(expected, "winding")));
    svg picture = plot_svg(out, bounds_of(question), "A polygon and a point", caption);
    polygon_paint(&picture, question, picture.world.x2);
    svg_end(&picture);
    free(caption);
}
