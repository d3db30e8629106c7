#include "oracle/topics/fraction/draw.h"

enum { WIDTH = 640, HEIGHT = 170, MARGIN = 60, LINE_Y = 95, ROW_HEIGHT = 28 };

static bool place(const ruler *line, exact at, point2d *found) {
    exact share = q_div(q_sub(at, line->from), q_sub(line->to, line->from));
    *found = (point2d){MARGIN + q_to_double(share) * (WIDTH - 2 * MARGIN), LINE_Y};
    return q_at_most(line->from, at) && q_at_most(at, line->to);
}

ruler ruler_begin(text *out, const char *title, exact from, exact to) {
    ruler line = {svg_begin(out, WIDTH, HEIGHT, title), from, to};
    svg_line(&line.picture, (point2d){20, LINE_Y}, (point2d){WIDTH - 20, LINE_Y},
             "ink thin");
    return line;
}

void ruler_tick(ruler *line, exact at, const char *style, const char *label) {
    point2d tick;
    if (!place(line, at, &tick))
        return;
    svg_line(&line->picture, (point2d){tick.x, LINE_Y - 7},
             (point2d){tick.x, LINE_Y + 7}, style);
    if (*label)
        svg_label(&line->picture, tick, (point2d){0, 24}, style, "%s", label);
}

void ruler_pin(ruler *line, exact at, int row, const char *style, const char *label) {
    point2d foot;
    if (!place(line, at, &foot))
        return;
    point2d head = {foot.x, LINE_Y - (row + 1) * ROW_HEIGHT};
    svg_line(&line->picture, foot, head, style);
    svg_dot(&line->picture, foot, 4, style);
    // Keeps a long label on the paper, at about 8 pixels a character.
    double half = 4.0 * (double)string_width(label);
    head.x = head.x < half ? half : head.x > WIDTH - half ? WIDTH - half : head.x;
    svg_label(&line->picture, head, (point2d){0, -9}, style, "%s", label);
}

void ruler_arrow(ruler *line, exact from, exact to, int row, const char *style) {
    point2d tail, head;
    if (!place(line, from, &tail) || !place(line, to, &head))
        return;
    tail.y = head.y = LINE_Y - 11 - 9 * row;
    svg_arrow(&line->picture, tail, head, style);
}

void ruler_end(ruler *line, const char *caption) {
    svg_label(&line->picture, (point2d){WIDTH / 2.0, HEIGHT - 18}, (point2d){0, 0},
              "ink small", "%s", caption);
    svg_end(&line->picture);
}
