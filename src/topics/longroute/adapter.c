#include "src/topics/longroute/adapter.h"

#include <tiebreak/follow.h>
#include <tiebreak/route_index.h>

#include "box.h"
#include "src/adapters/adapter.h"

// The scan repeats this many of the index's answers, so that one op grades both.
enum { POINTS_ALSO_SCANNED = 8 };

route_batch ask_route_batch(asked question) {
    asked route = ask(question, "route"), points = ask(question, "points");
    return (route_batch){ask_points(route), ask_points(points), ask_count(route),
                         ask_count(points)};
}

void say_result(tb_closest closest) {
    say_object(NULL);
    say_closest(closest);
    say_end();
}

size_t query_winner(route_query query) {
    tb_closest closest = {0};
    if (tb_route_closest(query.nodes, query.count, query.point, &closest) != TB_OK)
        say_error("tb_route_closest refused a valid route");
    return closest.segment;
}

tb_fraction query_dist2(route_query query, size_t segment) {
    return dist2_to_segment(query.nodes[segment], query.nodes[segment + 1],
                            query.point);
}

int32_t query_radius(route_query query, size_t segment) {
    tb_fraction dist2 = query_dist2(query, segment);
    uint64_t radius = 0;
    for (uint64_t bit = 1 << 30; bit > 0; bit /= 2)
        if ((tb_u128)(radius + bit) * (radius + bit) <= dist2.num / dist2.den)
            radius += bit;
    return (int32_t)radius;
}

tb_rect query_box(route_query query, size_t first, size_t last) {
    tb_rect box = box_around(query.nodes[first], query.nodes[last]);
    for (size_t i = first; i < last; i++)
        box = box_join(box, box_around(query.nodes[i], query.nodes[i + 1]));
    return box;
}

int64_t query_gap(route_query query, tb_rect box) {
    return (int64_t)box_gap(box, query.point);
}

void say_chosen_segments(asked question, route_choice (*choose)(route_query query)) {
    route_batch batch = ask_route_batch(question);
    say_list("results");
    for (size_t i = 0; i < batch.point_count; i++) {
        route_query query = {batch.nodes, batch.count, batch.points[i]};
        route_choice choice = choose(query);
        say_object(NULL);
        if (choice.fault)
            say_text("segment", choice.fault);
        else
            say_integer("segment", (int64_t)choice.segment);
        say_end();
    }
    say_end();
}

static bool same_winner(tb_closest a, tb_closest b) {
    return a.segment == b.segment && tb_fraction_compare(a.dist2, b.dist2) == 0;
}

static bool scans_agree(route_batch batch, tb_point point, tb_closest indexed) {
    tb_closest scanned, closest;
    return tb_route_scan(batch.nodes, batch.count, point, &scanned) == TB_OK &&
           tb_route_closest(batch.nodes, batch.count, point, &closest) == TB_OK &&
           same_winner(scanned, indexed) && same_winner(closest, indexed);
}

static void answer_closest_many(asked question) {
    route_batch batch = ask_route_batch(question);
    tb_route_index *index = NULL;
    // The oracle refuses what is not valid, so no case asks this.
    if (tb_route_scan(batch.nodes, 1, batch.nodes[0], &(tb_closest){0}) != TB_INVALID ||
        tb_route_index_new(batch.nodes, 1, &index) != TB_INVALID)
        say_error("a route of one node must give TB_INVALID");
    if (tb_route_index_new(batch.nodes, batch.count, &index) != TB_OK) {
        say_error("there is not enough memory to index the route");
        return;
    }
    say_list("results");
    for (size_t i = 0; i < batch.point_count && !say_is_over(); i++) {
        tb_closest closest = tb_route_index_closest(index, batch.points[i]);
        if (i < POINTS_ALSO_SCANNED && !scans_agree(batch, batch.points[i], closest))
            say_error(
                "tb_route_closest, tb_route_scan and tb_route_index_closest disagree");
        say_result(closest);
    }
    say_end();
    tb_route_index_free(index);
}

static bool refuses_follower(tb_follower follower) {
    return tb_follower_move(&follower, follower.nodes[0], &(tb_closest){0}) ==
           TB_INVALID;
}

static void answer_follow(asked question) {
    route_batch batch = ask_route_batch(question);
    asked start = ask(question, "start"), headings = ask(question, "headings");
    tb_follower follower = {batch.nodes, batch.count, ask_int32(question, "reach"),
                            start ? (size_t)ask_integer(start) : 0};
    if (!refuses_follower((tb_follower){batch.nodes, 1, 0, 0}) ||
        !refuses_follower((tb_follower){batch.nodes, 2, 0, 1}) ||
        !refuses_follower((tb_follower){batch.nodes, 2, -1, 0}))
        say_error("a segment that is not on the route, or a negative reach, must give "
                  "TB_INVALID");
    say_list("results");
    for (size_t i = 0; i < batch.point_count && !say_is_over(); i++) {
        tb_closest closest;
        tb_status status =
            headings
                ? tb_follower_move_heading(&follower, batch.points[i],
                                           ask_point(ask_item(headings, i)), &closest)
                : tb_follower_move(&follower, batch.points[i], &closest);
        if (status == TB_OK)
            say_result(closest);
        else
            say_error("tb_follower_move refused a valid follower");
    }
    say_end();
}

const adapter longroute_adapters[] = {
    {"route.closest-many", answer_closest_many},
    {"route.follow", answer_follow},
    {"route.closest-many/steps", answer_search_steps},
    {0},
};
