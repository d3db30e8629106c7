#include <math.h>

#include "oracle/topics/longroute/longroute.h"
#include "oracle/topics/route/draw.h"
#include "oracle/topics/route/route.h"

enum { MOST_POINTS_DRAWN = 200, MOST_POINTS_NAMED = 7, CIRCLE_CORNERS = 48 };

static size_t at_most(size_t count, size_t most) {
    return count < most ? count : most;
}

static bool same_segment(const json_t *expected, const json_t *actual, size_t index) {
    return json_equal(json_object_get(result_at(expected, index), "segment"),
                      json_object_get(result_at(actual, index), "segment"));
}

// The first point with a wrong segment, or else the last point. There must be one.
static size_t point_of_interest(const json_t *question, const json_t *expected,
                                const json_t *actual) {
    size_t last = json_array_size(points_of(question)) - 1;
    for (size_t i = 0; actual && i < last; i++)
        if (!same_segment(expected, actual, i))
            return i;
    return last;
}

void many_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    if (json_array_size(points_of(question)) == 0)
        return;
    size_t index = point_of_interest(question, expected, actual);
    json_t *single = many_one_point(question, index);
    route_sketch(single, result_at(expected, index), result_at(actual, index), out);
    json_decref(single);
}

static area everything(const json_t *question) {
    area bounds = route_bounds(route_of(question));
    size_t points = at_most(json_array_size(points_of(question)), MOST_POINTS_DRAWN);
    for (size_t i = 0; i < points; i++)
        area_include(&bounds, point2d_of(v_item(points_of(question), i)));
    return bounds;
}

static void draw_result(svg *picture, point2d from, const json_t *result,
                        const char *line, const char *dot) {
    point2d to;
    if (!point2d_read(json_object_get(result, "point"), &to))
        return;
    svg_line(picture, from, to, line);
    svg_dot(picture, to, 5, dot);
}

// Points are lettered, because the numbers in the picture are segments.
static svg start_picture(text *out, area bounds, const char *title,
                         const json_t *expected) {
    size_t points = json_array_size(json_object_get(expected, "results"));
    text caption = {0};
    for (size_t i = 0; i < points && points <= MOST_POINTS_NAMED; i++)
        text_printf(&caption, "%s%c on %s%s", i ? ", " : "", 'A' + (int)i,
                    i ? "" : "segment ",
                    q_text(q_field(result_at(expected, i), "segment")));
    svg picture = plot_svg(out, bounds, title, text_string(&caption));
    text_free(&caption);
    return picture;
}

static void draw_results(svg *picture, const json_t *question, const json_t *expected,
                         const json_t *actual) {
    route_draw_path(picture, route_of(question));
    size_t points = json_array_size(points_of(question));
    for (size_t i = 0; i < at_most(points, MOST_POINTS_DRAWN); i++) {
        point2d at = point2d_of(v_item(points_of(question), i));
        if (actual && !same_segment(expected, actual, i))
            draw_result(picture, at, result_at(actual, i), "wrong dashed",
                        "wrong solid");
        draw_result(picture, at, result_at(expected, i), "right dashed", "right solid");
        svg_dot(picture, at, 4, "second solid");
        if (points <= MOST_POINTS_NAMED)
            svg_label(picture, at, (point2d){11, -11}, "second bold", "%c",
                      'A' + (int)i);
    }
    svg_end(picture);
}

void many_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out) {
    svg picture = start_picture(out, everything(question),
                                "The closest points on a route", expected);
    draw_results(&picture, question, expected, actual);
}

void follow_draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    area bounds = everything(question);
    point2d circle[CIRCLE_CORNERS];
    size_t corners = json_array_size(points_of(question)) ? CIRCLE_CORNERS : 0;
    for (size_t i = 0; i < corners; i++) {
        size_t mark = exact_mark();
        size_t shown = point_of_interest(question, expected, actual);
        point2d centre = point2d_of(v_item(points_of(question), shown));
        double reach = q_to_double(q_field(question, "reach"));
        double angle = 2 * acos(-1) * (double)i / CIRCLE_CORNERS;
        circle[i] =
            (point2d){centre.x + reach * cos(angle), centre.y + reach * sin(angle)};
        area_include(&bounds, circle[i]);
        exact_release(mark);
    }
    svg picture = start_picture(out, bounds, "Following a route", expected);
    if (corners)
        svg_polygon(&picture, circle, corners, "second thin");
    draw_results(&picture, question, expected, actual);
}
