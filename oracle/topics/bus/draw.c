// A band for each round: the live nodes' values as heights, against their mean.
#include <inttypes.h>
#include <math.h>

#include "oracle/picture/svg.h"
#include "oracle/topics/bus/solve.h"

enum { MOST_NODES = 14 };
enum { LEFT = 150, TOP = 52, BAND = 88, MARGIN = 14, RISE = 44, RIGHT = 24 };

typedef struct {
    svg picture;
    const json_t *nodes, *expected, *actual;
    size_t shown, last_round[MOST_NODES];
    int column;
    double least, span; // of the values in the band being drawn
} chart;

static double column_x(const chart *chart, size_t node) {
    return LEFT + chart->column * ((double)node + 0.5);
}

static double height(const chart *chart, size_t round, double value) {
    double share = chart->span > 0 ? (value - chart->least) / chart->span : 0.5;
    return TOP + BAND * (double)round + MARGIN + (1 - share) * RISE;
}

static int column_width(const json_t *nodes, size_t shown) {
    for (size_t i = 0; i < shown; i++)
        if (imaxabs(bus_part(nodes, i, BUS_VALUE)) > 999 ||
            imaxabs(bus_part(nodes, i, BUS_PRIORITY)) > 999)
            return 190;
    return shown <= 3 ? 120 : 84;
}

// Stretches a band to hold its live nodes and their mean.
static void fit(chart *chart, size_t round, double mean) {
    double least = mean, most = mean;
    for (size_t i = 0; i < chart->shown; i++) {
        if (chart->last_round[i] < round)
            continue;
        least = fmin(least, (double)bus_part(chart->nodes, i, BUS_VALUE));
        most = fmax(most, (double)bus_part(chart->nodes, i, BUS_VALUE));
    }
    chart->least = least;
    chart->span = most - least;
}

static void draw_node(chart *chart, size_t round, size_t node, exact mean) {
    exact value = q_int(bus_part(chart->nodes, node, BUS_VALUE));
    point2d at = {column_x(chart, node), height(chart, round, q_to_double(value))};
    bool stays = chart->last_round[node] > round;
    svg_dot(&chart->picture, at, 6, stays ? "first" : "wrong hollow");
    if (!stays)
        svg_label(&chart->picture, at, (point2d){0, 17}, "wrong small", "%s",
                  q_equal(value, mean) ? "drops on priority" : "drops");
}

static point2d begin_band(chart *chart, size_t number) {
    point2d corner = {12, TOP + BAND * (double)number};
    point2d end = {LEFT + chart->column * (double)chart->shown, corner.y};
    svg_line(&chart->picture, corner, end, "faint thin");
    return corner;
}

static void draw_round(chart *chart, size_t number, const json_t *round) {
    svg *picture = &chart->picture;
    point2d corner = begin_band(chart, number);
    exact mean = q_div(q_field(round, "value"), q_field(round, "count"));
    fit(chart, number, q_to_double(mean));
    double y = height(chart, number, q_to_double(mean));
    svg_line(picture, (point2d){LEFT, y},
             (point2d){LEFT + chart->column * (double)chart->shown, y},
             "second dashed");
    svg_label(picture, corner, (point2d){0, 24}, "ink start bold", "round %zu",
              number + 1);
    svg_label(picture, corner, (point2d){0, 44}, "ink start small", "S = %s, N = %s",
              q_text(q_field(round, "value")), q_text(q_field(round, "count")));
    svg_label(picture, corner, (point2d){0, 62}, "second start small", "mean %s",
              q_text(mean));
    for (size_t i = 0; i < chart->shown; i++)
        if (chart->last_round[i] >= number)
            draw_node(chart, number, i, mean);
}

static void draw_winners(chart *chart, size_t band) {
    const json_t *winners = json_object_get(chart->expected, "winners");
    point2d corner = begin_band(chart, band);
    svg_label(&chart->picture, corner, (point2d){0, 22}, "right start bold", "%s",
              json_array_size(winners) == 1 ? "winner" : "winners");
    for (size_t i = 0; i < chart->shown; i++)
        if (bus_lists(winners, i))
            svg_dot(&chart->picture, (point2d){column_x(chart, i), corner.y + 22}, 6,
                    "right");
}

static void draw_heading(chart *chart, size_t node) {
    point2d at = {column_x(chart, node), 18};
    bool disputed =
        chart->actual && bus_last_round(chart->actual, node) != chart->last_round[node];
    svg_label(&chart->picture, at, (point2d){0, 0},
              disputed ? "wrong bold" : "ink bold", "node %zu", node);
    svg_label(&chart->picture, at, (point2d){0, 19}, "ink small",
              "(%" PRId64 ", %" PRId64 ")", bus_part(chart->nodes, node, BUS_VALUE),
              bus_part(chart->nodes, node, BUS_PRIORITY));
}

void bus_draw_rounds(const json_t *question, const json_t *expected,
                     const json_t *actual, text *out) {
    const json_t *rounds = json_object_get(expected, "rounds");
    size_t count = bus_count(question), bands = json_array_size(rounds);
    chart chart = {
        .nodes = bus_nodes(question), .expected = expected, .actual = actual};
    chart.shown = count < MOST_NODES ? count : MOST_NODES;
    chart.column = column_width(chart.nodes, chart.shown);
    chart.picture = svg_begin(out, LEFT + chart.column * (int)chart.shown + RIGHT,
                              TOP + BAND * (int)bands + 44, "The rounds of a bus");
    if (count > chart.shown)
        svg_label(&chart.picture, (point2d){12, 18}, (point2d){0, 0}, "ink start small",
                  "%zu of %zu nodes", chart.shown, count);
    for (size_t i = 0; i < chart.shown; i++) {
        chart.last_round[i] = bus_last_round(expected, i);
        draw_heading(&chart, i);
    }
    for (size_t i = 0; i < bands; i++)
        draw_round(&chart, i, json_array_get(rounds, i));
    draw_winners(&chart, bands);
    svg_end(&chart.picture);
}
