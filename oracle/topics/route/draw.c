#include "oracle/topics/route/draw.h"

#include <math.h>

#include "oracle/geometry/format.h"
#include "oracle/geometry/lattice.h"
#include "oracle/topics/route/route.h"

enum { MOST_NUMBERED = 10, MOST_SKETCHED = 40, MOST_DRAWN = 2000, HEADING_PIXELS = 40 };

typedef struct {
    const json_t *route;
    area bounds;
    point2d point;
    point2d right[MOST_SKETCHED]; // the closest point, or each segment's candidate
    size_t rights;
    point2d wrong;
    bool has_wrong;
} scene;

static point2d node_point(const json_t *route, size_t index) {
    ivec node = ivec_read(json_array_get(route, index));
    return (point2d){(double)node.x, (double)node.y};
}

area route_bounds(const json_t *route) {
    area bounds = area_at(node_point(route, 0));
    for (size_t i = 1; i < json_array_size(route); i++)
        area_include(&bounds, node_point(route, i));
    return bounds;
}

// Where an answer, which may be partial or junk, puts its point on a segment.
static bool claimed_point(const json_t *question, size_t segment, const json_t *said,
                          point2d *at) {
    const json_t *route = json_object_get(question, "route");
    if (json_object_get(said, "point"))
        return point2d_read(json_object_get(said, "point"), at);
    if (segment >= json_array_size(route) - 1)
        return false;
    vector a = v_item(route, segment);
    vector b = v_item(route, segment + 1);
    exact t =
        json_object_get(said, "t")
            ? q_field(said, "t")
            : candidate_between(a, b, v_read(json_object_get(question, "point"))).t;
    if (!t)
        return false;
    json_t *pair = v_json(v_add(a, v_scale(t, v_sub(b, a))));
    bool near = point2d_read(pair, at);
    json_decref(pair);
    return near;
}

static void add_claim(scene *view, const json_t *question, size_t segment,
                      const json_t *expected, const json_t *actual) {
    point2d right = point2d_of(v_read(json_object_get(expected, "point")));
    view->right[view->rights++] = right;
    if (actual && !view->has_wrong &&
        claimed_point(question, segment, actual, &view->wrong))
        view->has_wrong = view->wrong.x != right.x || view->wrong.y != right.y;
}

static scene scene_of(const json_t *question, const json_t *expected,
                      const json_t *actual) {
    scene view = {.route = json_object_get(question, "route")};
    view.point = point2d_of(v_read(json_object_get(question, "point")));
    const json_t *each = json_object_get(expected, "candidates");
    for (size_t i = 0; i < json_array_size(each) && i < MOST_SKETCHED; i++)
        add_claim(&view, question, i, json_array_get(each, i),
                  json_array_get(json_object_get(actual, "candidates"), i));
    if (!each) {
        const json_t *named = json_object_get(actual, "segment");
        add_claim(&view, question,
                  json_is_integer(named) ? (size_t)json_integer_value(named) : SIZE_MAX,
                  expected, actual);
    }
    view.bounds = route_bounds(view.route);
    area_include(&view.bounds, view.point);
    if (view.has_wrong)
        area_include(&view.bounds, view.wrong);
    return view;
}

void route_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out) {
    size_t nodes = json_array_size(json_object_get(question, "route"));
    if (nodes > MOST_SKETCHED)
        return;
    scene view = scene_of(question, expected, actual);
    plot picture;
    plot_start(&picture, view.bounds);
    for (size_t i = 0; i + 1 < nodes; i++)
        plot_line(&picture, node_point(view.route, i), node_point(view.route, i + 1),
                  INK_FIRST, "·");
    for (size_t i = 0; i < nodes; i++) {
        char name[] = {(char)(i < MOST_NUMBERED ? '0' + i : 'o'), '\0'};
        plot_mark(&picture, node_point(view.route, i), INK_FIRST, name);
    }
    plot_mark(&picture, view.point, INK_SECOND, "P");
    for (size_t i = 0; i < view.rights; i++)
        plot_mark(&picture, view.right[i], INK_RIGHT, "*");
    if (view.has_wrong)
        plot_mark(&picture, view.wrong, INK_WRONG, "x");
    plot_print(&picture,
               view.has_wrong ? "0, 1… nodes   P the point   * the answer   x yours"
                              : "0, 1… nodes   P the point   * the answer",
               out);
}

// Numbers keep away from the middle, where segments cross, and to the left, so that a
// return leg's does not hide the outward one's.
static void number_segment(svg *picture, point2d from, point2d to, size_t number) {
    double t = number % 2 ? 0.2 : 0.8;
    point2d ahead = nudge_along(from, to, 10);
    svg_label(picture,
              (point2d){from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)},
              (point2d){ahead.y, -ahead.x}, "first small", "%zu", number);
}

void route_draw_path(svg *picture, const json_t *route) {
    size_t last = json_array_size(route) - 1;
    size_t stride = 1 + last / MOST_DRAWN;
    for (size_t i = 0; i < last; i += stride) {
        point2d from = node_point(route, i);
        point2d to = node_point(route, last - i > stride ? i + stride : last);
        svg_line(picture, from, to,
                 last < MOST_SKETCHED ? "first thick" : "first thin");
        if (last < MOST_NUMBERED)
            number_segment(picture, from, to, i);
    }
    for (size_t i = 0; last < MOST_SKETCHED && i <= last; i++)
        svg_dot(picture, node_point(route, i), 3.5, "first solid");
}

static void add_caption(const json_t *expected, text *out) {
    if (json_object_get(expected, "segment"))
        text_printf(out, "segment %s, at %s, dist2 = %s",
                    q_text(q_field(expected, "segment")),
                    phrase_point(v_read(json_object_get(expected, "point"))).text,
                    phrase_number(q_field(expected, "dist2")).text);
    else
        text_add(out, "each segment's candidate");
}

// Only its direction counts, so it is drawn at one length.
static void draw_heading(svg *picture, const scene *view, const json_t *heading) {
    point2d way;
    if (!point2d_read(heading, &way) || (way.x == 0 && way.y == 0))
        return;
    double scale = HEADING_PIXELS / fabs(picture->scale_x) / hypot(way.x, way.y);
    svg_arrow(picture, view->point,
              (point2d){view->point.x + scale * way.x, view->point.y + scale * way.y},
              "second");
}

void route_draw(const json_t *question, const json_t *expected, const json_t *actual,
                text *out) {
    scene view = scene_of(question, expected, actual);
    text caption = {0};
    add_caption(expected, &caption);
    svg picture =
        plot_svg(out, view.bounds, "The closest point on a route", caption.data);
    text_free(&caption);
    route_draw_path(&picture, view.route);
    for (size_t i = 0; i < view.rights; i++) {
        svg_line(&picture, view.point, view.right[i], "right dashed");
        svg_dot(&picture, view.right[i], 5, "right solid");
    }
    if (view.has_wrong) {
        svg_line(&picture, view.point, view.wrong, "wrong dashed");
        svg_dot(&picture, view.wrong, 5, "wrong solid");
        svg_label(&picture, view.wrong, (point2d){0, 18}, "wrong", "yours");
    }
    draw_heading(&picture, &view, json_object_get(question, "heading"));
    svg_dot(&picture, view.point, 5, "second solid");
    svg_label(&picture, view.point, nudge_along(view.right[0], view.point, 13),
              "second bold", "p");
    svg_end(&picture);
}
