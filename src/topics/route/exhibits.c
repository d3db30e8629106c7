// Chapter 3's pictures and tables of whole routes.
#include <stdlib.h>
#include <string.h>

#include "oracle/geometry/format.h"
#include "oracle/geometry/lattice.h"
#include "oracle/topics/route/draw.h"
#include "oracle/topics/route/solve.h"
#include "src/figures/exhibit.h"
#include "src/topics/route/exhibits_ruler.h"

static const ivec queries[] = {{7, 5}, {8, 6},  {6, 4}, {9, 2},
                               {7, 4}, {7, -2}, {-2, 9}};

static json_t *worked_route(void) {
    static const ivec nodes[] = {{0, 3}, {0, 7}, {2, 5}, {3, 6}, {4, 3}, {1, 8}};
    return ivecs_json(nodes, COUNT_OF(nodes));
}

static ivec read_query(const char *argument) {
    char *after_x = NULL;
    char *after_y = NULL;
    long x = strtol(argument, &after_x, 10);
    long y = strtol(after_x, &after_y, 10);
    if (after_y == after_x || *after_y != '\0')
        die("route-table: expected two integers, X Y, and not \"%s\"", argument);
    return (ivec){x, y};
}

static void add_row(const survey *all, size_t segment, text *out) {
    candidate found = candidate_on(all->route, segment, all->point);
    phrase point = phrase_point(found.point);
    const char *cells[] = {q_text(q_int((int64_t)segment)), q_text(found.raw),
                           q_text(found.t), point.text, q_text(found.dist2)};
    const char *bold = segment == all->first ? "**" : "";
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        text_printf(out, "| %s%s%s ", bold, cells[i], bold);
    text_add(out, "|\n");
}

// The worked route's candidates for the point "X Y".
static void make_table(const char *argument, text *out) {
    json_t *route = worked_route();
    survey all = survey_route(route, ivec_exact(read_query(argument)));
    text_add(out, "| Segment | raw | t | Candidate | dist2 |\n|---|---|---|---|---|\n");
    for (size_t i = 0; i < all.segments; i++)
        add_row(&all, i, out);
    survey_free(&all);
    json_decref(route);
}

static void make_winners(const char *argument, text *out) {
    (void)argument;
    json_t *route = worked_route();
    text_add(out, "| p | Segment | raw | t | Spot | dist2 | Ties with |\n"
                  "|---|---|---|---|---|---|---|\n");
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        survey all = survey_route(route, ivec_exact(queries[i]));
        candidate found = candidate_on(route, all.first, all.point);
        text_printf(out, "| %s | %zu | %s | %s | %s | %s | %s |\n",
                    phrase_point(all.point).text, all.first, q_text(found.raw),
                    q_text(found.t), phrase_point(found.point).text,
                    q_text(found.dist2),
                    all.last == all.first ? "" : q_text(q_int((int64_t)all.last)));
        survey_free(&all);
    }
    json_decref(route);
}

static point2d draw_closest(svg *picture, const json_t *route, vector point) {
    survey all = survey_route(route, point);
    survey_free(&all);
    point2d closest = point2d_of(candidate_on(route, all.first, point).point);
    svg_line(picture, point2d_of(point), closest, "right dashed");
    svg_dot(picture, closest, 4.5, "right solid");
    svg_dot(picture, point2d_of(point), 5, "second solid");
    return closest;
}

static void make_queries(const char *argument, text *out) {
    (void)argument;
    json_t *route = worked_route();
    svg picture =
        plot_svg(out, (area){-2, -2, 10, 9}, "Seven points near one route", NULL);
    route_draw_path(&picture, route);
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        vector point = ivec_exact(queries[i]);
        draw_closest(&picture, route, point);
        bool crowded = i == 2;
        svg_label(&picture, point2d_of(point),
                  crowded ? (point2d){14, -13} : (point2d){9, 0},
                  crowded ? "second small" : "second small start", "%s",
                  phrase_point(point).text);
    }
    svg_end(&picture);
    json_decref(route);
}

// The nearest of the nodes, or of the feet on the segments' endless lines.
static vector attempt(const json_t *route, vector point, bool lines) {
    vector best = v_item(route, 0);
    for (size_t i = 1; i < json_array_size(route); i++) {
        vector a = v_item(route, i - 1);
        vector b = v_item(route, i);
        vector next =
            lines ? v_add(a, v_scale(candidate_between(a, b, point).raw, v_sub(b, a)))
                  : b;
        if (q_less(candidate_between(next, next, point).dist2,
                   candidate_between(best, best, point).dist2))
            best = next;
    }
    return best;
}

// A wrong method, "nodes" or "lines", beside the truth.
static void make_attempt(const char *argument, text *out) {
    static const ivec hook[] = {{0, 0}, {10, 0}, {10, 4}, {5, 4}};
    static const ivec corner[] = {{0, 0}, {5, 0}, {5, 4}};
    bool lines = strcmp(argument, "lines") == 0;
    if (!lines && strcmp(argument, "nodes") != 0)
        die("route-attempt: expected nodes or lines, and not \"%s\"", argument);
    json_t *route =
        lines ? ivecs_json(corner, COUNT_OF(corner)) : ivecs_json(hook, COUNT_OF(hook));
    vector point = ivec_exact(lines ? (ivec){9, 1} : (ivec){5, 1});
    point2d wrong = point2d_of(attempt(route, point, lines));
    svg picture = plot_svg(out, (area){0, 0, 10, 4}, "A wrong way to the route", NULL);
    if (lines)
        svg_line(&picture, point2d_of(v_item(route, 1)), (point2d){11, 0},
                 "first thin dashed");
    route_draw_path(&picture, route);
    svg_line(&picture, point2d_of(point), wrong, "wrong dashed");
    svg_dot(&picture, wrong, 5, "wrong solid");
    svg_label(&picture, wrong, (point2d){0, lines ? 18 : -16}, "wrong", "nearest %s",
              lines ? "line" : "node");
    svg_label(&picture, draw_closest(&picture, route, point),
              lines ? (point2d){36, -13} : (point2d){0, 18}, "right", "closest");
    svg_label(&picture, point2d_of(point), (point2d){14, 0}, "second bold", "p");
    svg_end(&picture);
    json_decref(route);
}

const exhibit route_exhibits[] = {
    {"route-table", make_table},       {"route-winners", make_winners},
    {"route-queries", make_queries},   {"route-attempt", make_attempt},
    {"route-ruler", route_make_ruler}, {0},
};
