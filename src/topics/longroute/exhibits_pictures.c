// Chapter 07's pictures, drawn from the library's own boxes and answers.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/picture/plot.h"
#include "src/topics/longroute/exhibits.h"

enum { ROAD = 160, KIND_SEGMENTS = 400, ALL_THE_WAY = 100 };

static const tb_point road_point = {690, 300};

static point2d spot_at(tb_point point) {
    return (point2d){point.x, point.y};
}

static area area_of(tb_rect box) {
    return (area){box.x1, box.y1, box.x2, box.y2};
}

static void draw_nodes(svg *picture, const tb_point *nodes, size_t segments,
                       const char *style) {
    for (size_t i = 0; i < segments; i++)
        svg_line(picture, spot_at(nodes[i]), spot_at(nodes[i + 1]), style);
}

static void draw_p(svg *picture, tb_point p) {
    svg_dot(picture, spot_at(p), 4, "second solid");
    svg_label(picture, spot_at(p), (point2d){-11, 8}, "second bold", "p");
}

static void draw_way(svg *picture, tb_point p, tb_closest closest, const char *style) {
    point2d to = {tb_fraction_to_double(closest.x), tb_fraction_to_double(closest.y)};
    svg_line(picture, spot_at(p), to, style);
}

static void sketch_ends(text *out) {
    static const tb_point cutting[] = {{0, 3}, {6, 8}}, beyond[] = {{9, 0}, {11, 8}};
    svg picture = plot_svg(out, (area){0, 0, 12, 8}, "Both ends outside the window",
                           "all four ends are outside the window");
    svg_box(&picture, (area){1, 1, 7, 7}, "second thin");
    svg_label(&picture, (point2d){4, 1}, (point2d){0, -12}, "second", "the window");
    draw_nodes(&picture, cutting, 1, "wrong thick");
    svg_label(&picture, spot_at(cutting[1]), (point2d){0, -16}, "wrong",
              "must be measured");
    draw_nodes(&picture, beyond, 1, "first thick");
    svg_label(&picture, spot_at(beyond[1]), (point2d){0, -16}, "first", "safe to skip");
    draw_p(&picture, (tb_point){4, 4});
    svg_end(&picture);
}

static void draw_gap(svg *picture, tb_rect box, tb_point p, point2d nudge) {
    tb_point nearest = {box_min(box_max(p.x, box.x1), box.x2),
                        box_min(box_max(p.y, box.y1), box.y2)};
    svg_line(picture, spot_at(p), spot_at(nearest), "second dashed");
    svg_label(picture, (point2d){(p.x + nearest.x) / 2.0, (p.y + nearest.y) / 2.0},
              nudge, "second start", "gap %d", (int)box_gap(box, p));
}

static void sketch_gap(text *out) {
    static const tb_point ends[] = {{5, 1}, {9, 4}}, p = {2, 6};
    tb_closest closest = tb_segment_closest(ends[0], ends[1], p);
    char dist2[TB_FRACTION_TEXT_SIZE];
    svg picture = plot_svg(out, (area){0, 1, 9, 6}, "The gap of a box",
                           "nothing in a box is nearer than the box");
    svg_box(&picture, area_of(box_around(ends[0], ends[1])), "first thin");
    draw_nodes(&picture, ends, 1, "first thick");
    draw_gap(&picture, box_around(ends[0], ends[1]), p, (point2d){8, -12});
    draw_way(&picture, p, closest, "right dashed");
    svg_label(&picture, (point2d){3.5, 3.5}, (point2d){-10, 0}, "right end", "dist2 %s",
              tb_fraction_text(closest.dist2, dist2));
    draw_p(&picture, p);
    svg_end(&picture);
}

static void sketch_tie(text *out) {
    static const tb_point nodes[] = {{0, 0}, {8, 0}, {8, 4}, {0, 4}}, p = {3, 2};
    static const tb_rect box = {0, -2, 8, 0};
    tb_closest best = tb_segment_closest(nodes[2], nodes[3], p);
    char dist2[TB_FRACTION_TEXT_SIZE];
    svg picture = plot_svg(out, (area){0, -2, 8, 4}, "A box that ties with the best",
                           "the box is no nearer, but it holds the winner");
    svg_box(&picture, area_of(box), "first thin");
    svg_label(&picture, (point2d){4, -1.3}, (point2d){0, 0}, "first",
              "a box, not yet opened");
    draw_nodes(&picture, nodes, 3, "first thick");
    svg_label(&picture, (point2d){6, 0}, (point2d){0, -14}, "first", "segment 0");
    svg_label(&picture, (point2d){6, 4}, (point2d){0, -14}, "first", "segment 2");
    draw_gap(&picture, box, p, (point2d){8, 0});
    draw_way(&picture, p, best, "right dashed");
    svg_label(&picture, (point2d){3, 3}, (point2d){8, 0}, "right start",
              "best so far: %s", tb_fraction_text(best.dist2, dist2));
    draw_p(&picture, p);
    svg_end(&picture);
}

void long_sketch(const char *which, text *out) {
    if (strcmp(which, "ends") == 0)
        sketch_ends(out);
    else if (strcmp(which, "gap") == 0)
        sketch_gap(out);
    else if (strcmp(which, "tie") == 0)
        sketch_tie(out);
    else
        die("long-sketch has no picture called \"%s\"", which);
}

// A road that winds and crosses itself, within 1000 by 600.
static void lay_road(tb_point *nodes) {
    for (int i = 0; i <= ROAD; i++) {
        double along = (double)i / ROAD;
        double x = 110 + 790 * along + 110 * sin(27 * along + 4);
        double y = 300 + 170 * sin(17 * along + 1) + 110 * sin(7 * along);
        nodes[i] = (tb_point){(int32_t)lround(x), (int32_t)lround(y)};
    }
}

static void draw_window(svg *picture, const tb_point *nodes,
                        const route_search *search) {
    int32_t radius = (int32_t)sqrt((double)search->bound);
    tb_rect window = {search->point.x - radius, search->point.y - radius,
                      search->point.x + radius, search->point.y + radius};
    svg_box(picture, area_of(window), "second thin");
    for (size_t i = 0; i < ROAD; i++)
        if (tb_rect_meets(window, box_around(nodes[i], nodes[i + 1])))
            draw_nodes(picture, nodes + i, 1, "first thick");
}

static void draw_search(svg *picture, const tb_route_index *index,
                        const leg_group *group, const route_search *search) {
    bool wanted =
        search_wants(search, box_gap(group->box, search->point), group->lowest);
    if (!wanted || group->halves == 0)
        svg_box(picture, area_of(group->box), wanted ? "right" : "faint thin");
    for (size_t i = 0; wanted && group->halves && i < 2; i++)
        draw_search(picture, index, &index->groups[group->halves + i], search);
}

void long_scan(const char *which, text *out) {
    tb_point nodes[ROAD + 1];
    lay_road(nodes);
    tb_route_index *index = must_index(nodes, ROAD);
    route_search search = search_start(road_point);
    tb_search_index(&search, index);
    svg picture = svg_begin(out, 620, 400, "A long route");
    svg_view(&picture, (area){10, 10, 610, 366}, (area){0, 0, 1000, 600});
    bool window = strcmp(which, "window") == 0, boxes = strcmp(which, "search") == 0;
    if (boxes)
        draw_search(&picture, index, index->groups, &search);
    draw_nodes(&picture, nodes, ROAD, window ? "first thin" : "first");
    for (size_t i = 0; !boxes && i <= ROAD; i++)
        svg_dot(&picture, spot_at(nodes[i]), 1.5, "first solid thin");
    if (window)
        draw_window(&picture, nodes, &search);
    draw_way(&picture, road_point, search_finish(&search), "right dashed");
    draw_p(&picture, road_point);
    svg_unview(&picture);
    svg_label(&picture, (point2d){310, 384}, (point2d){0, 0}, "ink", "%s",
              boxes    ? "grey boxes can be refused whole; green leaves must be opened"
              : window ? "the smallest window, and the segments whose boxes reach it"
                       : "most of these segments are not worth measuring");
    svg_end(&picture);
    tb_route_index_free(index);
}

void long_kinds(const char *unused, text *out) {
    (void)unused;
    svg picture = svg_begin(out, 700, 172, "Five kinds of route");
    for (route_kind kind = 0; kind < ROUTE_KINDS; kind++) {
        size_t segments = kind == ROUTE_CHORDS ? KIND_SEGMENTS / 8 : KIND_SEGMENTS;
        tb_point *nodes = sample_route(kind, segments, 1);
        area bounds = area_at(spot_at(nodes[0]));
        for (size_t i = 1; i <= segments; i++)
            area_include(&bounds, spot_at(nodes[i]));
        double left = 10 + 138.0 * (double)kind;
        svg_view(&picture, (area){left, 10, left + 126, 136}, bounds);
        draw_nodes(&picture, nodes, segments, "first thin");
        svg_unview(&picture);
        svg_label(&picture, (point2d){left + 63, 154}, (point2d){0, 0}, "ink", "%s",
                  route_kind_name(kind));
        free(nodes);
    }
    svg_end(&picture);
}

static void draw_level(svg *picture, const tb_route_index *index,
                       const leg_group *group, int cuts) {
    if (cuts == 0 || group->halves == 0)
        svg_box(picture, area_of(group->box), "second thin");
    for (size_t i = 0; cuts > 0 && group->halves && i < 2; i++)
        draw_level(picture, index, &index->groups[group->halves + i], cuts - 1);
}

void long_tree(const char *unused, text *out) {
    (void)unused;
    static const int cuts[] = {1, 3, ALL_THE_WAY};
    static const char *const captions[] = {"one cut", "three cuts deep", "the leaves"};
    tb_point nodes[ROAD + 1];
    lay_road(nodes);
    tb_route_index *index = must_index(nodes, ROAD);
    svg picture = svg_begin(out, 720, 186, "The boxes of an index");
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        double left = 8 + 238.0 * (double)i;
        svg_view(&picture, (area){left, 8, left + 228, 152}, (area){0, 0, 1000, 600});
        draw_level(&picture, index, index->groups, cuts[i]);
        draw_nodes(&picture, nodes, ROAD, "first thin");
        svg_unview(&picture);
        svg_label(&picture, (point2d){left + 114, 168}, (point2d){0, 0}, "ink", "%s",
                  captions[i]);
    }
    svg_end(&picture);
    tb_route_index_free(index);
}
