#include "src/topics/route/adapter.h"

#include <string.h>

#include "src/adapters/adapter.h"

route_query ask_route_query(asked question) {
    asked route = ask(question, "route");
    return (route_query){ask_points(route), ask_count(route),
                         ask_point(ask(question, "point"))};
}

route_query pacing_route(tb_point point) {
    enum { COUNT = 300 }; // few enough that a double loop is in time
    tb_point *nodes = ask_memory(COUNT, sizeof *nodes);
    for (size_t i = 1; i < COUNT; i += 2)
        nodes[i] = i + 1 < COUNT ? (tb_point){10, 0} : (tb_point){0, 10};
    return (route_query){nodes, COUNT, point};
}

tb_point ask_heading(asked heading) {
    return heading ? ask_point(heading) : (tb_point){0, 0};
}

void say_spot(const char *name, tb_fraction x, tb_fraction y) {
    say_list(name);
    say_fraction(NULL, x);
    say_fraction(NULL, y);
    say_end();
}

static void say_candidate(tb_closest closest) {
    say_fraction("t", closest.t);
    say_spot("point", closest.x, closest.y);
    say_fraction("dist2", closest.dist2);
}

void say_closest(tb_closest closest) {
    say_integer("segment", (int64_t)closest.segment);
    say_candidate(closest);
}

// The last of several ties is the first on the way back. The heading cannot be turned
// round with the route if it is INT32_MIN, but everything can be mirrored: ~x is -x
// - 1.
static tb_status find_last_closest(route_query query, tb_point heading,
                                   tb_closest *closest) {
    tb_point *back = ask_memory(query.count, sizeof *back);
    for (size_t i = 0; i < query.count; i++) {
        tb_point node = query.nodes[query.count - 1 - i];
        back[i] = (tb_point){~node.x, ~node.y};
    }
    tb_point point = {~query.point.x, ~query.point.y};
    tb_status status =
        tb_route_closest_heading(back, query.count, point, heading, closest);
    if (status != TB_OK)
        return status;
    size_t last = query.count - 2 - closest->segment;
    *closest =
        tb_segment_closest(query.nodes[last], query.nodes[last + 1], query.point);
    closest->segment = last;
    return TB_OK;
}

static void answer_closest(asked question) {
    route_query query = ask_route_query(question);
    asked ties = ask(question, "ties");
    tb_point heading = ask_heading(ask(question, "heading"));
    tb_closest closest;
    // The oracle refuses what is not valid, so no case asks this.
    if (tb_route_closest(query.nodes, 1, query.point, &closest) != TB_INVALID)
        say_error("a route of one node must give TB_INVALID");
    tb_status status = ties && strcmp(ask_text(ties), "last") == 0
                           ? find_last_closest(query, heading, &closest)
                           : tb_route_closest_heading(query.nodes, query.count,
                                                      query.point, heading, &closest);
    if (status == TB_OK)
        say_closest(closest);
    else
        say_error("the library refused the route");
}

static void answer_candidates(asked question) {
    route_query query = ask_route_query(question);
    say_list("candidates");
    for (size_t i = 0; i + 1 < query.count && !say_is_over(); i++) {
        tb_point a = query.nodes[i];
        tb_point b = query.nodes[i + 1];
        say_object(NULL);
        say_fraction("raw", tb_segment_project(a, b, query.point));
        say_candidate(tb_segment_closest(a, b, query.point));
        say_end();
    }
    say_end();
}

const adapter route_adapters[] = {
    {"route.closest", answer_closest},
    {"route.candidates", answer_candidates},
    {0},
};
