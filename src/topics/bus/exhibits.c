#include <inttypes.h>

#include "oracle/picture/svg.h"
#include "oracle/topics/bus/solve_simulation.h"
#include "src/figures/exhibit.h"
#include "src/topics/bus/search.h"

static const point2d in_place = {0, 0};

static void draw_tap(svg *picture, const json_t *nodes, size_t node, exact sum) {
    double x = 110 + 170 * (double)node;
    svg_box(picture, (area){x - 56, 20, x + 56, 60}, "first");
    svg_label(picture, (point2d){x, 40}, in_place, "ink bold", "node %zu", node);
    svg_arrow(picture, (point2d){x - 10, 64}, (point2d){x - 10, 124}, "first");
    svg_label(picture, (point2d){x - 18, 94}, in_place, "first end small",
              "sends %" PRId64, bus_part(nodes, node, BUS_VALUE));
    svg_arrow(picture, (point2d){x + 10, 126}, (point2d){x + 10, 66}, "second");
    svg_label(picture, (point2d){x + 18, 94}, in_place, "second start small",
              "reads %s", q_text(sum));
}

static void draw_wire(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL);
    const json_t *nodes = bus_nodes(question);
    int width = 50 + 170 * (int)json_array_size(nodes);
    exact sum = bus_add_up(nodes, NULL).value;
    svg picture = svg_begin(out, width, 176, "Nodes on a wire that adds");
    text terms = {0};
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        draw_tap(&picture, nodes, i, sum);
        text_printf(&terms, "%s%" PRId64, i ? " + " : "",
                    bus_part(nodes, i, BUS_VALUE));
    }
    svg_line(&picture, (point2d){24, 130}, (point2d){width - 24, 130}, "second thick");
    svg_label(&picture, (point2d){width / 2.0, 153}, in_place, "second", "%s = %s",
              text_string(&terms), q_text(sum));
    svg_end(&picture);
    text_free(&terms);
    json_decref(question);
}

static void draw_plane_labels(svg *picture, point2d mean, area world) {
    svg_label(picture, (point2d){world.x1, world.y1}, (point2d){10, -16}, "wrong start",
              "A·N < S: drop");
    svg_label(picture, (point2d){world.x2, world.y2}, (point2d){-10, 16}, "first end",
              "A·N > S: stay");
    svg_label(picture, mean, (point2d){14, -1}, "second start", "the mean");
    svg_label(picture, (point2d){mean.x, world.y2}, (point2d){0, -14}, "first small",
              "p·N ≥ P: stay");
    svg_label(picture, (point2d){mean.x, world.y1}, (point2d){8, -16},
              "wrong start small", "p·N < P: drop");
    svg_label(picture, (point2d){world.x2, world.y1}, (point2d){16, 0}, "ink start",
              "value");
    svg_label(picture, (point2d){world.x1, world.y2}, (point2d){0, -16}, "ink",
              "priority");
}

// The first round, for nodes with values from 1 to 7 and priorities from 1 to 6.
static void draw_plane(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL);
    json_t *answer = bus_arbitrate(question);
    const json_t *nodes = bus_nodes(question);
    bus_sums sums = bus_add_up(nodes, NULL);
    point2d mean = {q_to_double(q_div(sums.value, sums.count)),
                    q_to_double(q_div(sums.priority, sums.count))};
    area world = {0, 0, 8, 7};
    svg picture = svg_begin(out, 480, 384, "Who drops, by value and priority");
    svg_view(&picture, (area){46, 38, 406, 353}, world);
    svg_grid(&picture);
    svg_box(&picture, (area){world.x1, world.y1, mean.x, world.y2}, "wrong thin");
    svg_line(&picture, (point2d){mean.x, world.y1}, mean, "wrong thick");
    svg_line(&picture, mean, (point2d){mean.x, world.y2}, "first thick");
    svg_dot(&picture, mean, 5, "second solid");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        point2d at = {(double)bus_part(nodes, i, BUS_VALUE),
                      (double)bus_part(nodes, i, BUS_PRIORITY)};
        svg_dot(&picture, at, 7, bus_last_round(answer, i) ? "first" : "wrong hollow");
    }
    draw_plane_labels(&picture, mean, world);
    svg_end(&picture);
    json_decref(answer);
    json_decref(question);
}

static void draw_sum_box(svg *picture, point2d at, exact sum, const char *style) {
    svg_box(picture, (area){at.x - 18, at.y - 14, at.x + 18, at.y + 14}, style);
    svg_label(picture, at, in_place, "ink", "%s", q_text(sum));
}

static void draw_lookback(const char *argument, text *out) {
    json_t *question = exhibit_question(argument, NULL);
    bus_setup setup = bus_setup_of(question);
    size_t shown = setup.ticks, lag = setup.delay[0] + 1;
    setup.ticks += lag; // what is on the wire now is what the nodes will see then
    json_t *answer = bus_run(&setup);
    const json_t *seen = json_object_get(answer, "seen");
    svg picture = svg_begin(out, 140 + 48 * (int)shown, 164, "A sum arrives late");
    svg_label(&picture, (point2d){112, 22}, in_place, "ink end small", "tick");
    svg_label(&picture, (point2d){112, 54}, in_place, "ink end", "S on the wire");
    svg_label(&picture, (point2d){112, 130}, in_place, "ink end", "S as seen");
    for (size_t tick = 0; tick < shown; tick++) {
        double x = 146 + 48 * (double)tick;
        svg_label(&picture, (point2d){x, 22}, in_place, "ink small", "%zu", tick);
        draw_sum_box(&picture, (point2d){x, 54},
                     q_item(json_array_get(seen, tick + lag), 0), "first");
        draw_sum_box(&picture, (point2d){x, 130}, q_item(json_array_get(seen, tick), 0),
                     tick < lag ? "faint hollow dashed" : "first hollow");
        if (tick + lag < shown)
            svg_arrow(&picture, (point2d){x + 4, 72},
                      (point2d){x + 48 * (double)lag - 8, 111}, "faint");
    }
    svg_end(&picture);
    json_decref(answer);
    json_decref(question);
}

enum { MOST_RUNGS = 16, LISTED_RUNGS = 8 };

static uint32_t count_rounds(const tb_bus_node *nodes, uint32_t count) {
    bool live[MOST_RUNGS];
    for (uint32_t i = 0; i < count; i++)
        live[i] = true;
    uint32_t rounds = 0;
    while (tb_bus_round(nodes, live, count) > 0)
        rounds++;
    return rounds;
}

static void tabulate_ladder(const char *argument, text *out) {
    (void)argument;
    text_add(out, "| nodes | depth of the lowest | rounds | rounds if evenly spaced |\n"
                  "|--:|--:|--:|--:|\n");
    tb_bus_node ladder[MOST_RUNGS] = {{INT32_MAX, 0}}, even[MOST_RUNGS] = {{0, 0}};
    int64_t depth = 1, sum = 0;
    for (int32_t rung = 1; depth <= UINT32_MAX; rung++) {
        uint32_t count = (uint32_t)rung + 1;
        ladder[rung] = (tb_bus_node){(int32_t)(INT32_MAX - depth), rung};
        even[rung] = (tb_bus_node){-rung, rung};
        sum += depth;
        int64_t next = (count + 1) * depth - sum;
        if (count <= LISTED_RUNGS || next > UINT32_MAX)
            text_printf(
                out, "| %" PRIu32 " | %" PRId64 " | %" PRIu32 " | %" PRIu32 " |\n",
                count, depth, count_rounds(ladder, count), count_rounds(even, count));
        depth = next;
    }
}

static void tabulate_search(const char *argument, text *out) {
    (void)argument;
    text_add(out,
             "| nodes | buses tried | wrong at full length | wrong one tick short |\n"
             "|--:|--:|--:|--:|\n");
    for (uint32_t count = 2; count <= 3; count++) {
        bus_tally full = bus_search_epochs(bus_small_space(count), 2, 0);
        bus_tally cut = bus_search_epochs(bus_small_space(count), 2, 1);
        text_printf(out, "| %" PRIu32 " | %zu | %zu | %zu |\n", count, full.runs,
                    full.wrong, cut.wrong);
    }
}

const exhibit bus_exhibits[] = {
    {"bus-wire", draw_wire},         {"bus-plane", draw_plane},
    {"bus-lookback", draw_lookback}, {"bus-ladder", tabulate_ladder},
    {"bus-search", tabulate_search}, {0},
};
