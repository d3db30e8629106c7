// Chapter 10's pictures.
#include "oracle/picture/plot.h"
#include "oracle/topics/segment/generate.h"
#include "oracle/topics/segment/segment.h"
#include "src/figures/exhibit.h"
#include "src/topics/segment/exhibits_trials.h"

enum { PANEL_WIDTH = 186, PANEL_HEIGHT = 130, ACROSS = 3 };

static void start_panel(svg *picture, size_t index, area world, const char *caption) {
    size_t row = index / ACROSS;
    double left = (double)(index % ACROSS) * PANEL_WIDTH;
    double top = (double)row * PANEL_HEIGHT;
    svg_unview(picture);
    svg_label(picture, (point2d){left + PANEL_WIDTH / 2.0, top + PANEL_HEIGHT - 14},
              (point2d){0, 0}, "ink", "%s", caption);
    svg_view(
        picture,
        (area){left + 16, top + 18, left + PANEL_WIDTH - 16, top + PANEL_HEIGHT - 36},
        world);
}

static void draw_ends(svg *picture, const ivec ends[4]) {
    json_t *question = segment_question(ends);
    json_t *answer = segment_solve(question);
    segment_draw_pair(picture, question, answer);
    json_decref(answer);
    json_decref(question);
}

static const char *class_of(const ivec ends[4]) {
    json_t *question = segment_question(ends);
    const case_class *class = segment_classes;
    while (!class_holds(class, question))
        class ++;
    json_decref(question);
    return class->name;
}

static void make_layouts(const char *argument, text *out) {
    (void)argument;
    static const ivec layouts[][4] = {
        {{0, 0}, {6, 3}, {1, 3}, {5, 0}}, {{0, 0}, {6, 3}, {0, 3}, {2, 2}},
        {{0, 0}, {6, 3}, {0, 3}, {2, 1}}, {{0, 0}, {4, 3}, {4, 3}, {6, 0}},
        {{0, 1}, {4, 3}, {2, 0}, {6, 2}}, {{0, 0}, {4, 2}, {2, 1}, {6, 3}},
        {{0, 0}, {2, 1}, {2, 1}, {6, 3}}, {{0, 0}, {2, 1}, {4, 2}, {6, 3}},
        {{0, 0}, {6, 3}, {2, 2}, {2, 2}},
    };
    svg picture = svg_begin(out, ACROSS * PANEL_WIDTH, 3 * PANEL_HEIGHT,
                            "Nine ways for two segments to lie");
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        start_panel(&picture, i, (area){0, 0, 6, 3}, class_of(layouts[i]));
        draw_ends(&picture, layouts[i]);
    }
    svg_end(&picture);
}

static void make_construction(const char *argument, text *out) {
    (void)argument;
    static const char *const captions[] = {"draw it simply", "tilt and stretch",
                                           "move it"};
    static const ivec tee[] = {{-1, 0}, {2, 0}, {0, 0}, {1, 1}};
    svg picture = svg_begin(out, ACROSS * PANEL_WIDTH, PANEL_HEIGHT, "Building a tee");
    for (size_t step = 0; step < COUNT_OF(captions); step++) {
        frame grid = {step == 0 ? (ivec){1, 0} : (ivec){2, 1}, 2};
        ivec ends[4];
        for (size_t i = 0; i < 4; i++)
            ends[i] = ivec_add(frame_at(grid, tee[i].x, tee[i].y),
                               step == 2 ? (ivec){3, 1} : (ivec){0, 0});
        start_panel(&picture, step, (area){-2, -1, 7, 4}, captions[step]);
        svg_line(&picture, (point2d){-2, 0}, (point2d){7, 0}, "faint thin");
        svg_line(&picture, (point2d){0, -1}, (point2d){0, 4}, "faint thin");
        draw_ends(&picture, ends);
        svg_label(&picture, (point2d){(double)ends[2].x, (double)ends[2].y},
                  (point2d){-9, -13}, "right bold", "p");
    }
    svg_end(&picture);
}

static void label_side(svg *picture, line_segment line, vector end, point2d nudge) {
    svg_label(picture, point2d_of(end), nudge, "first", "side = %s",
              q_text(v_cross(segment_direction(line), v_sub(end, line.from))));
}

static void make_sides(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL);
    json_t *answer = segment_solve(question);
    meeting found = meeting_of(question);
    vector reach = v_scale(q_ratio(1, 4), segment_direction(found.b));
    point2d behind = point2d_of(v_sub(found.b.from, reach));
    point2d ahead = point2d_of(v_add(found.b.to, reach));
    area bounds = area_at(behind);
    area_include(&bounds, ahead);
    area_include(&bounds, point2d_of(found.a.from));
    area_include(&bounds, point2d_of(found.a.to));
    svg picture = plot_svg(out, bounds, "The sides of a line", NULL);
    svg_arrow(&picture, behind, ahead, "second thin dashed");
    segment_draw_pair(&picture, question, answer);
    label_side(&picture, found.b, found.a.from, (point2d){0, 18});
    label_side(&picture, found.b, found.a.to, (point2d){0, -16});
    svg_label(&picture, point2d_of(found.a.from), (point2d){-10, -12}, "first bold",
              "a");
    svg_label(&picture, point2d_of(found.b.from), (point2d){10, -12}, "second bold",
              "b");
    svg_end(&picture);
    json_decref(answer);
    json_decref(question);
}

const exhibit segment_exhibits[] = {
    {"segment-layouts", make_layouts},
    {"segment-construction", make_construction},
    {"segment-sides", make_sides},
    {"segment-census", segment_make_census},
    {"segment-catches", segment_make_catches},
    {"segment-shrinking", segment_make_shrinking},
    {0},
};
