#include <math.h>

#include "oracle/picture/svg.h"
#include "src/topics/pairs/exhibits.h"
#include "src/topics/pairs/scenes.h"

// No hit follows a miss in one turn, which would give away the exercise pairs-stranger.
const tb_rect pairs_swept[SWEPT_COUNT] = {{0, 0, 5, 3},  {2, 2, 6, 5},  {4, 6, 8, 8},
                                          {7, 3, 10, 6}, {8, 0, 11, 2}, {12, 2, 15, 5}};

static area area_of(tb_rect rect) {
    return (area){rect.x1, rect.y1, rect.x2, rect.y2};
}

static void draw_named(svg *picture, tb_rect rect, const char *style,
                       const char *name) {
    svg_box(picture, area_of(rect), style);
    point2d centre = {(rect.x1 + rect.x2) / 2.0, (rect.y1 + rect.y2) / 2.0};
    svg_label(picture, centre, (point2d){0, 0}, style, "%s", name);
}

static void draw_numbered(svg *picture, const tb_rect *rects, size_t i,
                          const char *style) {
    draw_named(picture, rects[i], style, (char[]){(char)('0' + i), '\0'});
}

// Fits a scene into `pixels`. Its thinnest rectangles show by their outlines alone.
static void draw_scene(svg *picture, area pixels, const tb_rect *rects, size_t count) {
    area all = area_of(rects[0]);
    for (size_t i = 0; i < count; i++)
        all = (area){fmin(all.x1, rects[i].x1), fmin(all.y1, rects[i].y1),
                     fmax(all.x2, rects[i].x2), fmax(all.y2, rects[i].y2)};
    svg_view(picture, pixels, all);
    for (size_t i = 0; i < count; i++) {
        if ((rects[i].x2 - rects[i].x1) * picture->scale_x < 0.01)
            svg_dot(picture, (point2d){rects[i].x1, rects[i].y1}, 1.5, "first");
        else
            svg_box(picture, area_of(rects[i]), "first thin");
    }
}

typedef struct {
    svg picture;
    tb_rect rects[60];
} field_of_rects;

static bool mark_shared(size_t first, size_t second, void *context) {
    field_of_rects *in = context;
    tb_rect shared = tb_rect_overlap(in->rects[first], in->rects[second]).shared;
    svg_box(&in->picture, area_of(shared), "right solid thin");
    return true;
}

void pairs_show_field(const char *argument, text *out) {
    (void)argument;
    field_of_rects in = {.picture =
                             svg_begin(out, 560, 300, "Rectangles, some touching")};
    scene_fill(SCENE_UNIFORM, in.rects, COUNT_OF(in.rects));
    for (tb_rect *rect = in.rects; rect < in.rects + COUNT_OF(in.rects); rect++) {
        rect->x2 += 3 * rect->x1 / 2;
        rect->x1 += 3 * rect->x1 / 2;
    }
    draw_scene(&in.picture, (area){15, 15, 545, 285}, in.rects, COUNT_OF(in.rects));
    if (tb_rect_pairs(in.rects, COUNT_OF(in.rects), mark_shared, &in) != TB_OK)
        die("pairs-field: the search failed");
    svg_end(&in.picture);
}

void pairs_show_sweep(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 560, 340, "The first turn of a sweep");
    svg_view(&picture, (area){35, 15, 545, 310}, (area){-1, -1, 16, 9});
    svg_grid(&picture);
    tb_rect first = pairs_swept[0];
    svg_box(&picture, (area){first.x1, -1, first.x2, 9}, "faint thin");
    for (size_t i = 0; i < SWEPT_COUNT; i++) {
        tb_rect rect = pairs_swept[i];
        bool tested = i > 0 && rect.x1 <= first.x2;
        draw_numbered(&picture, pairs_swept, i, i == 0 ? "second bold" : "first bold");
        if (tested)
            svg_line(&picture, (point2d){rect.x1, rect.y1}, (point2d){rect.x1, rect.y2},
                     "ink thick");
    }
    svg_end(&picture);
}

void pairs_show_scenes(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 640, 360, "Eight scenes");
    for (scene kind = 0; kind < SCENE_COUNT; kind++) {
        tb_rect rects[60];
        size_t count = kind >= SCENE_ROW ? 12 : COUNT_OF(rects);
        scene_fill(kind, rects, count);
        unsigned column = kind % 4, row = kind / 4;
        double x = 12 + 156 * column, y = 12 + 174 * row;
        svg_box(&picture, (area){x, y, x + 148, y + 140}, "faint thin hollow");
        svg_label(&picture, (point2d){x + 74, y + 152}, (point2d){0, 0}, "ink", "%s",
                  scene_name(kind));
        draw_scene(&picture, (area){x + 6, y + 6, x + 142, y + 134}, rects, count);
        svg_unview(&picture);
    }
    svg_end(&picture);
}

static void draw_border(svg *picture, double y) {
    svg_line(picture, (point2d){-1, y}, (point2d){19, y}, "ink thin dashed");
}

void pairs_show_strips(const char *argument, text *out) {
    (void)argument;
    static const tb_rect rects[] = {
        {0, 0, 5, 5}, {4, 2, 9, 7}, {11, 1, 14, 10}, {13, 5, 18, 7}, {2, 9, 7, 11}};
    svg picture = svg_begin(out, 560, 320, "Rectangles in three strips");
    svg_view(&picture, (area){10, 10, 550, 310}, (area){-1, -0.5, 22, 11.5});
    for (int strip = 0; strip <= 3; strip++)
        draw_border(&picture, 4 * strip - 0.5);
    for (int strip = 0; strip < 3; strip++)
        svg_label(&picture, (point2d){20.5, 4 * strip + 1.5}, (point2d){0, 0}, "small",
                  "y = %d…%d", 4 * strip, 4 * strip + 3);
    for (size_t i = 0; i < COUNT_OF(rects); i++) {
        draw_numbered(&picture, rects, i, "first bold");
        for (size_t j = 0; j < i; j++) {
            tb_rect shared = tb_rect_overlap(rects[i], rects[j]).shared;
            if (!tb_rect_meets(rects[i], rects[j]))
                continue;
            svg_box(&picture, area_of(shared), "right");
            svg_dot(&picture, (point2d){(shared.x1 + shared.x2) / 2.0, shared.y1}, 4,
                    "ink");
        }
    }
    svg_end(&picture);
}

void pairs_show_roles(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 560, 270, "Natives, a visitor and a crosser");
    svg_view(&picture, (area){10, 10, 550, 260}, (area){-1, -0.5, 22, 10.5});
    draw_border(&picture, 3.5);
    draw_border(&picture, 8.5);
    svg_label(&picture, (point2d){20.5, 8.5}, (point2d){0, 0}, "small", "top");
    svg_label(&picture, (point2d){20.5, 3.5}, (point2d){0, 0}, "small", "bottom");
    draw_named(&picture, (tb_rect){0, 0, 4, 5}, "ink", "visitor");
    draw_named(&picture, (tb_rect){10, 0, 15, 10}, "second", "crosser");
    draw_named(&picture, (tb_rect){2, 6, 6, 8}, "first", "native");
    draw_named(&picture, (tb_rect){7, 6, 11, 9}, "first", "native");
    draw_named(&picture, (tb_rect){14, 4, 18, 6}, "first", "native");
    svg_end(&picture);
}

void pairs_show_places(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 440, 160, "The four places of a label");
    svg_view(&picture, (area){20, 20, 420, 140}, (area){-7, -2, 7, 2});
    draw_named(&picture, (tb_rect){-7, 0, 0, 2}, "ink thin hollow", "2. north-west");
    draw_named(&picture, (tb_rect){0, -2, 7, 0}, "ink thin hollow", "3. south-east");
    draw_named(&picture, (tb_rect){-7, -2, 0, 0}, "ink thin hollow", "4. south-west");
    draw_named(&picture, (tb_rect){0, 0, 7, 2}, "first bold", "1. north-east");
    svg_dot(&picture, (point2d){0, 0}, 5, "ink");
    svg_end(&picture);
}
