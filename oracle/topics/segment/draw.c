#include "oracle/geometry/format.h"
#include "oracle/picture/plot.h"
#include "oracle/topics/segment/segment.h"

typedef struct {
    point2d at[2];
    size_t count;
} points2d;

typedef struct {
    point2d ends[END_COUNT];
    points2d right, wrong;
    area bounds;
} scene;

static points2d read_points(const json_t *answer) {
    points2d found = {0};
    const json_t *points = json_object_get(answer, "points");
    for (size_t i = 0; i < 2; i++)
        if (point2d_read(json_array_get(points, i), &found.at[found.count]))
            found.count++;
    return found;
}

static scene scene_of(const json_t *question, const json_t *expected,
                      const json_t *actual) {
    scene view = {.right = read_points(expected), .wrong = read_points(actual)};
    for (size_t i = 0; i < END_COUNT; i++)
        view.ends[i] =
            point2d_of(v_item(json_object_get(question, i < 2 ? "a" : "b"), i % 2));
    view.bounds = area_at(view.ends[0]);
    for (size_t i = 1; i < END_COUNT; i++)
        area_include(&view.bounds, view.ends[i]);
    for (size_t i = 0; i < view.wrong.count; i++)
        area_include(&view.bounds, view.wrong.at[i]);
    return view;
}

void segment_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out) {
    static const char *const names[] = {"a", "A", "b", "B"};
    scene view = scene_of(question, expected, actual);
    plot picture;
    plot_start(&picture, view.bounds);
    plot_line(&picture, view.ends[0], view.ends[1], INK_FIRST, "·");
    plot_line(&picture, view.ends[2], view.ends[3], INK_SECOND, "∘");
    for (size_t i = 0; i < END_COUNT; i++)
        plot_mark(&picture, view.ends[i], i < 2 ? INK_FIRST : INK_SECOND, names[i]);
    for (size_t i = 0; i < view.right.count; i++)
        plot_mark(&picture, view.right.at[i], INK_RIGHT, "*");
    for (size_t i = 0; i < view.wrong.count; i++)
        plot_mark(&picture, view.wrong.at[i], INK_WRONG, "x");
    plot_print(&picture,
               view.wrong.count
                   ? "a···A and b∘∘∘B, from start to end   * shared   x yours"
                   : "a···A and b∘∘∘B, from start to end   * shared",
               out);
}

static void draw_points(svg *picture, points2d shared, double size, const char *style) {
    if (shared.count == 2)
        svg_line(picture, shared.at[0], shared.at[1], style);
    for (size_t i = 0; i < shared.count; i++)
        svg_dot(picture, shared.at[i], size, style);
}

void segment_draw_pair(svg *picture, const json_t *question, const json_t *expected) {
    scene view = scene_of(question, expected, NULL);
    draw_points(picture, (points2d){{view.ends[0], view.ends[1]}, 2}, 3.5,
                "first thick solid");
    draw_points(picture, (points2d){{view.ends[2], view.ends[3]}, 2}, 3.5,
                "second thick solid");
    draw_points(picture, view.right, 5, "right thick solid");
}

static void add_caption(const json_t *expected, text *out) {
    const json_t *points = json_object_get(expected, "points");
    text_add(out, json_array_size(points) ? "they share " : "they do not meet");
    for (size_t i = 0; i < json_array_size(points); i++)
        text_printf(out, "%s%s", i ? " to " : "", phrase_point(v_item(points, i)).text);
}

void segment_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out) {
    scene view = scene_of(question, expected, actual);
    text caption = {0};
    add_caption(expected, &caption);
    svg picture = plot_svg(out, view.bounds, "Where two segments meet", caption.data);
    text_free(&caption);
    segment_draw_pair(&picture, question, expected);
    svg_label(&picture, view.ends[0], nudge_along(view.ends[1], view.ends[0], 13),
              "first bold", "a");
    svg_label(&picture, view.ends[2], nudge_along(view.ends[3], view.ends[2], 13),
              "second bold", "b");
    draw_points(&picture, view.wrong, 8, "wrong hollow");
    if (view.wrong.count > 0)
        svg_label(&picture, view.wrong.at[0], (point2d){0, -20}, "wrong", "yours");

    svg_end(&picture);
}
