#include "src/topics/route/exhibits_ruler.h"

#include <string.h>

#include "oracle/geometry/lattice.h"
#include "oracle/picture/plot.h"
#include "oracle/topics/route/solve.h"

static const ivec start = {1, 1}, direction = {4, 2}, asked_about = {2, 4};

// `along` and `across` are in lengths of the segment, from its start.
static point2d on_ruler(double along, double across) {
    double dx = (double)direction.x;
    double dy = (double)direction.y;
    return (point2d){(double)start.x + along * dx - across * dy,
                     (double)start.y + along * dy + across * dx};
}

static candidate candidate_for(ivec point) {
    return candidate_between(ivec_exact(start), ivec_exact(ivec_add(start, direction)),
                             ivec_exact(point));
}

static void draw_segment(svg *picture, point2d a_nudge) {
    svg_line(picture, on_ruler(0, 0), on_ruler(1, 0), "first thick");
    for (int end = 0; end < 2; end++) {
        svg_dot(picture, on_ruler(end, 0), 4, "first solid");
        svg_label(picture, on_ruler(end, 0), end ? (point2d){-8, -15} : a_nudge,
                  "first bold", end ? "b" : "a");
    }
}

static point2d draw_point(svg *picture, ivec point, const char *label) {
    point2d at = point2d_of(ivec_exact(point));
    svg_dot(picture, at, 5, "second solid");
    svg_label(picture, at, (point2d){0, -16}, "second bold", "%s", label);
    return at;
}

static void draw_trip(svg *picture, ivec point, const char *label) {
    point2d closest = point2d_of(candidate_for(point).point);
    svg_line(picture, point2d_of(ivec_exact(point)), closest, "right dashed");
    svg_dot(picture, closest, 5, "right solid");
    draw_point(picture, point, label);
}

static void draw_right_angle(svg *picture) {
    double foot = q_to_double(candidate_for(asked_about).t);
    svg_line(picture, on_ruler(foot, 0.07), on_ruler(foot + 0.07, 0.07), "right thin");
    svg_line(picture, on_ruler(foot + 0.07, 0.07), on_ruler(foot + 0.07, 0),
             "right thin");
}

static void draw_project(svg *picture) {
    svg_line(picture, on_ruler(-0.6, 0), on_ruler(1.6, 0), "first thin dashed");
    for (int halves = -1; halves <= 3; halves++) {
        svg_line(picture, on_ruler(halves / 2.0, 0.03), on_ruler(halves / 2.0, -0.07),
                 "ink");
        svg_label(picture, on_ruler(halves / 2.0, -0.15), (point2d){6, 0}, "ink",
                  "t = %s", q_text(q_ratio(halves, 2)));
    }
    draw_segment(picture, (point2d){-15, -5});
    draw_right_angle(picture);
    draw_trip(picture, asked_about, "p");
}

static void draw_clamp(svg *picture) {
    static const ivec points[] = {{-2, 2}, {2, 4}, {6, 6}};
    static const char *const zones[] = {"t = 0", "t = raw", "t = 1"};
    point2d middle[] = {on_ruler(0, -0.4), on_ruler(1, -0.4), on_ruler(1, 0.9),
                        on_ruler(0, 0.9)};
    svg_polygon(picture, middle, COUNT_OF(middle), "faint thin");
    svg_line(picture, on_ruler(-0.6, 0), on_ruler(1.6, 0), "first thin dashed");
    draw_segment(picture, (point2d){-4, 18});
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        text label = {0};
        text_printf(&label, "raw = %s", q_text(candidate_for(points[i]).raw));
        draw_trip(picture, points[i], text_string(&label));
        text_free(&label);
        svg_label(picture, on_ruler(0.85 * (double)i - 0.35, -0.2), (point2d){0, 0},
                  "ink", "%s", zones[i]);
    }
}

static void draw_area(svg *picture) {
    point2d point = point2d_of(ivec_exact(asked_about));
    point2d far = point2d_of(ivec_exact(ivec_add(asked_about, direction)));
    point2d corners[] = {on_ruler(0, 0), on_ruler(1, 0), far, point};
    svg_polygon(picture, corners, COUNT_OF(corners), "faint thin");
    svg_arrow(picture, corners[0], point, "second");
    svg_label(picture, on_ruler(0.25, 0.25), (point2d){-12, 0}, "second end", "p − a");
    svg_label(picture, on_ruler(0.5, 0.28), (point2d){10, 0}, "right start", "height");
    svg_label(picture, on_ruler(0.55, -0.1), (point2d){0, 0}, "first start",
              "d, the base");
    vector to_point = v_sub(ivec_exact(asked_about), ivec_exact(start));
    svg_label(picture, on_ruler(1, 0.3), (point2d){0, 0}, "ink", "area %s",
              q_text(v_cross(ivec_exact(direction), to_point)));
    draw_segment(picture, (point2d){-4, 18});
    draw_right_angle(picture);
    draw_trip(picture, asked_about, "p");
}

static void draw_lean(svg *picture) {
    draw_segment(picture, (point2d){-4, 18});
    draw_right_angle(picture);
    for (int eighths = 1; eighths < 8; eighths += 3) {
        vector claim = v_add(ivec_exact(start),
                             v_scale(q_ratio(eighths, 8), ivec_exact(direction)));
        int lean =
            q_sign(v_dot(v_sub(ivec_exact(asked_about), claim), ivec_exact(direction)));
        static const char *const words[] = {"leans back", "square on", "leans forward"};
        svg_arrow(picture, point2d_of(claim), point2d_of(ivec_exact(asked_about)),
                  lean ? "wrong" : "right");
        svg_dot(picture, point2d_of(claim), 5, lean ? "wrong solid" : "right solid");
        svg_label(picture, point2d_of(claim), (point2d){6, 17},
                  lean ? "wrong start" : "right start", "%s", words[lean + 1]);
    }
    draw_point(picture, asked_about, "p");
}

static const struct {
    const char *name, *title;
    area bounds;
    void (*draw)(svg *picture);
} views[] = {
    {"project", "Projecting a point on a line", {-1, 0, 8, 4}, draw_project},
    {"clamp", "The three zones of a segment", {-2, 0, 8, 6}, draw_clamp},
    {"area", "The distance as a height", {0, 1, 7, 6}, draw_area},
    {"lean", "Which way the gap leans", {0, 1, 6, 4}, draw_lean},
};

void route_make_ruler(const char *argument, text *out) {
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (strcmp(argument, views[i].name) != 0)
            continue;
        svg picture = plot_svg(out, views[i].bounds, views[i].title, NULL);
        views[i].draw(&picture);
        svg_end(&picture);
        return;
    }
    die("route-ruler: expected project, clamp, area or lean, and not \"%s\"", argument);
}
