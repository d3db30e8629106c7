// The pictures and the table of chapter 2.
#include <stdlib.h>
#include <tiebreak/rect.h>

#include "oracle/picture/svg.h"
#include "src/figures/exhibit.h"

static const point2d no_nudge = {0, 0};

static area area_of(tb_rect rect) {
    return (area){rect.x1, rect.y1, rect.x2, rect.y2};
}

static void draw_pair(svg *picture, tb_rect a, tb_rect b) {
    svg_box(picture, area_of(a), "first");
    svg_box(picture, area_of(b), "second");
}

static void draw_shared(svg *picture, tb_rect a, tb_rect b) {
    tb_overlap overlap = tb_rect_overlap(a, b);
    if (overlap.contact == TB_CONTACT_POINT)
        svg_dot(picture, (point2d){overlap.shared.x1, overlap.shared.y1}, 5, "right");
    else if (overlap.contact != TB_CONTACT_NONE)
        svg_box(picture, area_of(overlap.shared), "right thick");
}

static void draw_corners(svg *picture, tb_rect own, tb_rect other, const char *colour) {
    for (int i = 0; i < 4; i++) {
        tb_point corner = {i & 1 ? own.x2 : own.x1, i & 2 ? own.y2 : own.y1};
        char *style = must_format("%s%s", colour,
                                  tb_rect_contains(other, corner) ? "" : " hollow");
        svg_dot(picture, (point2d){corner.x, corner.y}, 5, style);
        free(style);
    }
}

static void corners(const char *argument, text *out) {
    (void)argument;
    static const struct {
        tb_rect a, b;
        const char *caption;
    } panels[] = {{{0, 0, 4, 4}, {2, 2, 6, 6}, "a corner of each inside"},
                  {{0, 0, 6, 6}, {2, 2, 4, 4}, "only b's corners inside"},
                  {{0, 2, 6, 4}, {2, 0, 4, 6}, "no corner inside"}};
    svg picture = svg_begin(out, 630, 230, "Three overlaps and their corners");
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        double left = 210 * (double)i;
        tb_rect a = panels[i].a, b = panels[i].b;
        svg_view(&picture, (area){left + 25, 20, left + 185, 180}, (area){0, 0, 6, 6});
        draw_pair(&picture, a, b);
        draw_corners(&picture, a, b, "first");
        draw_corners(&picture, b, a, "second");
        svg_label(&picture, (point2d){a.x1, a.y1}, (point2d){18, -18}, "first bold",
                  "a");
        svg_label(&picture, (point2d){b.x2, b.y2}, (point2d){-18, 18}, "second bold",
                  "b");
        svg_label(&picture, (point2d){3, 0}, (point2d){0, 28}, "", "%s",
                  panels[i].caption);
    }
    svg_end(&picture);
}

static const tb_rect player = {1, 1, 6, 4}, crate = {4, 2, 9, 7};

static double shadow_place(size_t index) {
    return -1 - 0.55 * (double)index;
}

// From a box to its two shadows, with a break for the numbers on the axes.
static void draw_rays(svg *picture, area box, double away) {
    static const char style[] = "right thin dashed";
    for (int i = 0; i < 2; i++) {
        double x = i ? box.x2 : box.x1, y = i ? box.y2 : box.y1;
        svg_line(picture, (point2d){x, box.y1}, (point2d){x, 0}, style);
        svg_line(picture, (point2d){x, -0.6}, (point2d){x, away}, style);
        svg_line(picture, (point2d){box.x1, y}, (point2d){0, y}, style);
        svg_line(picture, (point2d){-0.6, y}, (point2d){away, y}, style);
    }
}

static void shadows(const char *argument, text *out) {
    (void)argument;
    svg picture =
        svg_begin(out, 560, 400, "Two rectangles and their shadows on the axes");
    svg_view(&picture, (area){125, 20, 525, 300}, (area){0, 0, 10, 7.5});
    svg_grid(&picture);
    const tb_rect rects[] = {player, crate, tb_rect_overlap(player, crate).shared};
    draw_rays(&picture, area_of(rects[2]), shadow_place(2));
    draw_pair(&picture, player, crate);
    draw_shared(&picture, player, crate);
    static const char *const styles[] = {"first thick", "second thick", "right thick"};
    static const char *const names[] = {"a", "b", "both"};
    for (size_t i = 0; i < COUNT_OF(rects); i++) {
        double away = shadow_place(i);
        area box = area_of(rects[i]);
        svg_line(&picture, (point2d){box.x1, away}, (point2d){box.x2, away}, styles[i]);
        svg_line(&picture, (point2d){away, box.y1}, (point2d){away, box.y2}, styles[i]);
        svg_label(&picture, (point2d){box.x2, away}, (point2d){10, 0}, "start", "%s",
                  names[i]);
        svg_label(&picture, (point2d){away, box.y2}, (point2d){i == 2 ? 5 : 0, -12},
                  i == 2 ? "end" : "", "%s", names[i]);
    }
    svg_label(&picture, (point2d){player.x1, player.y1}, (point2d){14, -14},
              "first bold", "a");
    svg_label(&picture, (point2d){crate.x2, crate.y2}, (point2d){-14, 14},
              "second bold", "b");
    svg_end(&picture);
}

static void centres(const char *argument, text *out) {
    (void)argument;
    svg picture =
        svg_begin(out, 600, 290, "The distance between centres, and the half sizes");
    static const tb_rect a = {0, 0, 4, 1};
    for (int i = 0; i < 3; i++) {
        tb_rect b = {3 + i, 0, 9 + i, 1};
        double top = 15 + 92 * i, from = (a.x1 + a.x2) / 2.0, to = (b.x1 + b.x2) / 2.0;
        svg_view(&picture, (area){20, top + 20, 405, top + 55}, (area){0, 0, 11, 1});
        draw_pair(&picture, a, b);
        svg_line(&picture, (point2d){from, 0.35}, (point2d){a.x2, 0.35}, "first thick");
        svg_line(&picture, (point2d){b.x1, 0.65}, (point2d){to, 0.65}, "second thick");
        svg_arrow(&picture, (point2d){from, 1.3}, (point2d){to, 1.3}, "ink");
        svg_dot(&picture, (point2d){from, 0.35}, 4, "first");
        svg_dot(&picture, (point2d){to, 0.65}, 4, "second");
        svg_label(&picture, (point2d){(from + a.x2) / 2, 0}, (point2d){0, 11},
                  "first small", "half %g", a.x2 - from);
        svg_label(&picture, (point2d){(b.x1 + to) / 2, 0}, (point2d){0, 11},
                  "second small", "half %g", to - b.x1);
        svg_label(&picture, (point2d){(from + to) / 2, 1.3}, (point2d){0, -11}, "small",
                  "centres %g apart", to - from);
        bool meets = tb_rect_meets_by_centres(a, b);
        svg_label(&picture, (point2d){11.4, 0.5}, no_nudge,
                  meets ? "right start" : "wrong start", "%g %s %g + %g: %s", to - from,
                  meets ? "≤" : ">", a.x2 - from, to - b.x1,
                  meets ? "they meet" : "a gap");
    }
    svg_end(&picture);
}

static const tb_rect still = {0, 0, 3, 3};
static const tb_rect visitors[] = {
    {4, 1, 6, 5}, {3, 3, 6, 5}, {3, 1, 6, 5}, {2, 1, 6, 5}};
static const char *const contact_names[] = {"none", "point", "segment", "area"};

static void contacts(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 640, 180, "The four kinds of contact");
    for (size_t i = 0; i < COUNT_OF(visitors); i++) {
        double left = 160 * (double)i;
        svg_view(&picture, (area){left + 18, 15, left + 142, 135}, (area){0, 0, 6, 5});
        draw_pair(&picture, still, visitors[i]);
        draw_shared(&picture, still, visitors[i]);
        svg_label(&picture, (point2d){3, 0}, (point2d){0, 26}, "", "%s",
                  contact_names[tb_rect_overlap(still, visitors[i]).contact]);
    }
    svg_end(&picture);
}

static void contact_table(const char *argument, text *out) {
    (void)argument;
    text_add(out, "| a | b | Shared part | Contact |\n|---|---|---|---|\n");
    for (size_t i = 0; i < COUNT_OF(visitors); i++) {
        tb_overlap overlap = tb_rect_overlap(still, visitors[i]);
        const tb_rect cells[] = {still, visitors[i], overlap.shared};
        for (size_t j = 0; j < COUNT_OF(cells); j++) {
            if (j == 2 && overlap.contact == TB_CONTACT_NONE)
                text_add(out, "| nothing ");
            else
                text_printf(out, "| `[%d,%d,%d,%d]` ", cells[j].x1, cells[j].y1,
                            cells[j].x2, cells[j].y2);
        }
        text_printf(out, "| %s |\n", contact_names[overlap.contact]);
    }
}

static void scene(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 520, 310, "A player's box and a crate's box");
    svg_view(&picture, (area){50, 15, 490, 280}, (area){0, 0, 10, 8});
    svg_grid(&picture);
    draw_pair(&picture, player, crate);
    svg_label(&picture, (point2d){2.5, 2.5}, no_nudge, "first bold", "the player");
    svg_label(&picture, (point2d){6.5, 5.5}, no_nudge, "second bold", "a crate");
    svg_dot(&picture, (point2d){player.x1, player.y1}, 4, "first");
    svg_dot(&picture, (point2d){player.x2, player.y2}, 4, "first");
    svg_label(&picture, (point2d){player.x1, player.y1}, (point2d){0, 16},
              "first small start", "(x1, y1)");
    svg_label(&picture, (point2d){player.x2, player.y2}, (point2d){9, 0},
              "first small start", "(x2, y2)");
    svg_end(&picture);
}

const exhibit rect_exhibits[] = {{"rect-scene", scene},
                                 {"rect-corners", corners},
                                 {"rect-shadows", shadows},
                                 {"rect-centres", centres},
                                 {"rect-contacts", contacts},
                                 {"rect-contact-table", contact_table},
                                 {0}};
