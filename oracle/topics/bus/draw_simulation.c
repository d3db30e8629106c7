// A row for each node and a column for each tick, above the sums that the nodes see.
#include <string.h>

#include "oracle/picture/svg.h"
#include "oracle/topics/bus/solve_simulation.h"

enum { MOST_NODES = 16, MOST_TICKS = 64 };
enum { TOP = 36, ROW = 28, SUM_ROW = 20, LEGEND = 40, LEAST_WIDTH = 520, LETTER = 8 };

typedef struct {
    svg picture;
    bus_setup setup;
    const json_t *expected, *actual;
    size_t rows, columns;
    double left, column;
} timeline;

static const char *seen_text(const timeline *line, size_t tick, size_t signal) {
    const json_t *seen = json_object_get(line->expected, "seen");
    return q_text(q_item(json_array_get(seen, tick), signal));
}

static void widen(double *pixels, size_t letters, double margin) {
    if ((double)letters * LETTER + margin > *pixels)
        *pixels = (double)letters * LETTER + margin;
}

static void measure(timeline *line) {
    line->left = 80;
    line->column = line->columns <= 10 ? 44 : 28;
    for (size_t i = 0; i < line->rows; i++) {
        text name = {0};
        bus_add_name(&name, line->setup.nodes, i);
        widen(&line->left, name.length, 24 + (double)name.length / 2);
        text_free(&name);
    }
    for (size_t tick = 0; tick < line->columns; tick++)
        for (size_t signal = 0; signal < BUS_SIGNALS; signal++)
            widen(&line->column, strlen(seen_text(line, tick, signal)), 8);
}

static double edge(const timeline *line, size_t tick) {
    return line->left + line->column * (double)tick;
}

static double row_top(size_t row) {
    return TOP + ROW * (double)row;
}

static void draw_cell(timeline *line, size_t node, size_t tick, bool rightful) {
    area cell = {edge(line, tick) + 2, row_top(node) + 3, edge(line, tick + 1) - 2,
                 row_top(node + 1) - 3};
    point2d middle = {(cell.x1 + cell.x2) / 2, (cell.y1 + cell.y2) / 2};
    bool sends = bus_lists(bus_live_at(line->expected, tick), node);
    if (sends)
        svg_box(&line->picture, cell, rightful ? "first solid" : "second");
    else if (bus_is_on(&line->setup, node, tick))
        svg_dot(&line->picture, middle, 2.5, "ink solid");
    if (json_object_get(line->actual, "live") &&
        sends != bus_lists(bus_live_at(line->actual, tick), node))
        svg_box(&line->picture, cell, "wrong hollow thick");
}

static void draw_tick(timeline *line, size_t tick) {
    svg *picture = &line->picture;
    double x = edge(line, tick), middle = x + line->column / 2;
    double bottom = row_top(line->rows);
    svg_label(picture, (point2d){middle, TOP - 14}, (point2d){0, 0}, "ink small", "%zu",
              tick);
    json_t *rightful = bus_rightful(&line->setup, tick);
    for (size_t i = 0; i < line->rows; i++)
        draw_cell(line, i, tick, bus_lists(rightful, i));
    json_decref(rightful);

    size_t epoch = line->setup.epoch, age = epoch ? tick % epoch : 0;
    bool used = !epoch || (age > 0 && age % (line->setup.longest_delay + 1) == 0);
    for (size_t signal = 0; used && signal < BUS_SIGNALS; signal++)
        svg_label(picture, (point2d){middle, bottom + SUM_ROW * (double)(signal + 1)},
                  (point2d){0, 0}, "ink small", "%s", seen_text(line, tick, signal));
    if (epoch && age == 0)
        svg_line(picture, (point2d){x, 12}, (point2d){x, bottom + 3 * SUM_ROW + 8},
                 "ink dashed thin");
}

static void draw_names(timeline *line) {
    svg *picture = &line->picture;
    double x = line->left - 10, bottom = row_top(line->rows);
    bool cut = line->rows < line->setup.count || line->columns < line->setup.ticks;
    svg_label(picture, (point2d){x, TOP - 14}, (point2d){0, 0}, "ink end small", "%s",
              cut ? "(in part) tick" : "tick");
    for (size_t i = 0; i < line->rows; i++) {
        text name = {0};
        bus_add_name(&name, line->setup.nodes, i);
        svg_label(picture, (point2d){x, row_top(i) + ROW / 2.0}, (point2d){0, 0},
                  "ink end", "%s", text_string(&name));
        text_free(&name);
    }
    svg_line(picture, (point2d){line->left, bottom + 3},
             (point2d){edge(line, line->columns), bottom + 3}, "faint thin");
    for (size_t signal = 0; signal < BUS_SIGNALS; signal++)
        svg_label(picture, (point2d){x, bottom + SUM_ROW * (double)(signal + 1)},
                  (point2d){0, 0}, "ink end small", "sees %c", "SNP"[signal]);
}

static void draw_legend(svg *picture, double y) {
    point2d beside = {24, 7};
    svg_box(picture, (area){16, y, 34, y + 14}, "first solid");
    svg_label(picture, (point2d){16, y}, beside, "ink start small",
              "the greatest sends");
    svg_box(picture, (area){186, y, 204, y + 14}, "second");
    svg_label(picture, (point2d){186, y}, beside, "ink start small",
              "a lesser node sends");
    svg_dot(picture, (point2d){375, y + 7}, 2.5, "ink solid");
    svg_label(picture, (point2d){362, y}, beside, "ink start small", "on, but silent");
}

void bus_draw_timeline(const json_t *question, const json_t *expected,
                       const json_t *actual, text *out) {
    timeline line = {
        .setup = bus_setup_of(question), .expected = expected, .actual = actual};
    line.rows = line.setup.count < MOST_NODES ? line.setup.count : MOST_NODES;
    line.columns = line.setup.ticks < MOST_TICKS ? line.setup.ticks : MOST_TICKS;
    measure(&line);
    int width = (int)edge(&line, line.columns) + 16;
    double bottom = row_top(line.rows) + BUS_SIGNALS * SUM_ROW;
    line.picture = svg_begin(out, width > LEAST_WIDTH ? width : LEAST_WIDTH,
                             (int)bottom + LEGEND + 8, "A bus, tick by tick");
    draw_names(&line);
    for (size_t tick = 0; tick < line.columns; tick++)
        draw_tick(&line, tick);
    draw_legend(&line.picture, bottom + LEGEND / 2.0);
    svg_end(&line.picture);
}
