#include "figures/route_ruler.h"

#include <string.h>

#include "oracle/route/lattice.h"
#include "oracle/route/plot.h"
#include "oracle/route/solve.h"

static const peg start = {1, 1}, direction = {4, 2}, asked_about = {2, 4};

// `along` and `across` are in lengths of the segment, from its start.
static spot on_ruler(double along, double across) {
    double dx = (double)direction.x;
    double dy = (double)direction.y;
    return (spot){(double)start.x + along * dx - across * dy,
                  (double)start.y + along * dy + across * dx};
}

static candidate candidate_for(peg point) {
    return candidate_between(peg_vector(start), peg_vector(peg_add(start, direction)),
                             peg_vector(point));
}

static void draw_segment(svg *picture, spot a_nudge) {
    svg_line(picture, on_ruler(0, 0), on_ruler(1, 0), "first thick");
    for (int end = 0; end < 2; end++) {
        svg_dot(picture, on_ruler(end, 0), 4, "first solid");
        svg_label(picture, on_ruler(end, 0), end ? (spot){-8, -15} : a_nudge,
                  "first bold", end ? "b" : "a");
    }
}

static spot draw_point(svg *picture, peg point, const char *label) {
    spot at = spot_of(peg_vector(point));
    svg_dot(picture, at, 5, "second solid");
    svg_label(picture, at, (spot){0, -16}, "second bold", "%s", label);
    return at;
}

static void draw_trip(svg *picture, peg point, const char *label) {
    spot closest = spot_of(candidate_for(point).point);
    svg_line(picture, spot_of(peg_vector(point)), closest, "right dashed");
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
        svg_label(picture, on_ruler(halves / 2.0, -0.15), (spot){6, 0}, "ink", "t = %s",
                  q_text(q_ratio(halves, 2)));
    }
    draw_segment(picture, (spot){-15, -5});
    draw_right_angle(picture);
    draw_trip(picture, asked_about, "p");
}

static void draw_clamp(svg *picture) {
    static const peg points[] = {{-2, 2}, {2, 4}, {6, 6}};
    static const char *const zones[] = {"t = 0", "t = raw", "t = 1"};
    spot middle[] = {on_ruler(0, -0.4), on_ruler(1, -0.4), on_ruler(1, 0.9),
                     on_ruler(0, 0.9)};
    svg_polygon(picture, middle, COUNT_OF(middle), "faint thin");
    svg_line(picture, on_ruler(-0.6, 0), on_ruler(1.6, 0), "first thin dashed");
    draw_segment(picture, (spot){-4, 18});
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        text label = {0};
        text_printf(&label, "raw = %s", q_text(candidate_for(points[i]).raw));
        draw_trip(picture, points[i], text_string(&label));
        text_free(&label);
        svg_label(picture, on_ruler(0.85 * (double)i - 0.35, -0.2), (spot){0, 0}, "ink",
                  "%s", zones[i]);
    }
}

static void draw_area(svg *picture) {
    spot point = spot_of(peg_vector(asked_about));
    spot far = spot_of(peg_vector(peg_add(asked_about, direction)));
    spot corners[] = {on_ruler(0, 0), on_ruler(1, 0), far, point};
    svg_polygon(picture, corners, COUNT_OF(corners), "faint thin");
    svg_arrow(picture, corners[0], point, "second");
    svg_label(picture, on_ruler(0.25, 0.25), (spot){-12, 0}, "second end", "p − a");
    svg_label(picture, on_ruler(0.5, 0.28), (spot){10, 0}, "right start", "height");
    svg_label(picture, on_ruler(0.55, -0.1), (spot){0, 0}, "first start",
              "d, the base");
    vector to_point = v_sub(peg_vector(asked_about), peg_vector(start));
    svg_label(picture, on_ruler(1, 0.3), (spot){0, 0}, "ink", "area %s",
              q_text(v_cross(peg_vector(direction), to_point)));
    draw_segment(picture, (spot){-4, 18});
    draw_right_angle(picture);
    draw_trip(picture, asked_about, "p");
}

static void draw_lean(svg *picture) {
    draw_segment(picture, (spot){-4, 18});
    draw_right_angle(picture);
    for (int eighths = 1; eighths < 8; eighths += 3) {
        vector claim = v_add(peg_vector(start),
                             v_scale(q_ratio(eighths, 8), peg_vector(direction)));
        int lean =
            q_sign(v_dot(v_sub(peg_vector(asked_about), claim), peg_vector(direction)));
        static const char *const words[] = {"leans back", "square on", "leans forward"};
        svg_arrow(picture, spot_of(claim), spot_of(peg_vector(asked_about)),
                  lean ? "wrong" : "right");
        svg_dot(picture, spot_of(claim), 5, lean ? "wrong solid" : "right solid");
        svg_label(picture, spot_of(claim), (spot){6, 17},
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
