// Routes of the other classes, with a heading chosen to suit their ties.
#include "oracle/topics/route/builder.h"
#include "oracle/topics/route/generate.h"
#include "oracle/topics/route/solve.h"

enum { LONGEST_HEADING = 1000 };

static ivec direction_of(const json_t *route, size_t segment) {
    return ivec_add(ivec_read(json_array_get(route, segment + 1)),
                    ivec_scale(-1, ivec_read(json_array_get(route, segment))));
}

static size_t lowest_nearest(const json_t *question) {
    survey all = survey_question(question);
    survey_free(&all);
    return all.first;
}

static json_t *with_heading(json_t *question, ivec heading) {
    json_object_set_new(question, "heading", ivec_json(heading));
    return question;
}

ivec heading_along(rng *rng, ivec d) {
    ivec heading =
        ivec_random_nonzero(rng, rng_bool(rng) ? LEAST_LIMIT : LONGEST_HEADING);
    if (ivec_dot_sign(d, heading) == 0)
        heading = ivec_perpendicular(heading);
    return ivec_scale(ivec_dot_sign(d, heading), heading);
}

// Heads along the lowest nearest segment if `sign` is 1, and against it if -1.
static json_t *headed(rng *rng, json_t *question, int sign) {
    ivec d = direction_of(json_object_get(question, "route"), lowest_nearest(question));
    return with_heading(question, heading_along(rng, ivec_scale(sign, d)));
}

// A farther leg that runs the other way comes before the ties, so that what a search
// noted about that leg is wrong for them.
static json_t *after_a_detour(rng *rng) {
    route_builder route = builder_start(rng);
    frame grid = frame_random(rng, route.reach);
    for (size_t i = 0; i < 6; i++)
        builder_add(&route,
                    frame_at(grid, i == 1 || i == 2 || i == 4 ? -grid.span : grid.span,
                             i < 2 ? 2 : 1));
    return builder_question(&route);
}

// Every other route is walked twice, so that two ties suit the heading. Every fourth
// passes through the point, where a search is tempted to stop.
static json_t *shuttle(rng *rng) {
    if (rng->index % 4 == 1)
        return after_a_detour(rng);
    json_t *question = route_make_out_and_back(rng);
    json_t *route = json_object_get(question, "route");
    if (rng->index % 4 == 2)
        json_object_set_new(question, "point",
                            json_deep_copy(json_array_get(route, 1)));
    for (size_t i = 1, nodes = json_array_size(route); rng->index % 2 && i < nodes; i++)
        json_array_append_new(route, json_deep_copy(json_array_get(route, i)));
    return question;
}

json_t *route_make_heading_back(rng *rng) {
    return headed(rng, shuttle(rng), -1);
}

// Up to a node that is nearest, and from there round a right angle or back again.
static json_t *corner(rng *rng, bool goes_back) {
    route_builder route = builder_start(rng);
    frame grid = frame_random(rng, route.reach);
    builder_add(&route, frame_at(grid, -grid.span, -1));
    builder_add(&route, frame_at(grid, -1, -1));
    builder_add(&route, goes_back ? route.nodes[0] : frame_at(grid, -1, -grid.span));
    return builder_question(&route);
}

// Every third is a bend whose segments both run with the heading, the later more
// nearly.
json_t *route_make_heading_out(rng *rng) {
    if (rng->index % 3 != 2)
        return headed(rng, shuttle(rng), 1);
    json_t *question = corner(rng, false);
    const json_t *route = json_object_get(question, "route");
    ivec in = direction_of(route, 0);
    ivec turn = ivec_add(direction_of(route, 1), ivec_scale(-1, in)), heading;
    do
        heading = heading_along(rng, in);
    while (ivec_dot_sign(turn, heading) <= 0);
    return with_heading(question, heading);
}

// In turn: square on to the way into a bend, to the way out of one, and to both legs of
// a road; and standing still.
json_t *route_make_heading_across(rng *rng) {
    size_t variant = rng->index % 4;
    json_t *question = corner(rng, variant >= 2);
    const json_t *nodes = json_object_get(question, "route");
    ivec in = direction_of(nodes, 0);
    if (variant == 0)
        return with_heading(question, direction_of(nodes, 1));
    if (variant == 1)
        return with_heading(question, ivec_scale(-1, in));
    return with_heading(question, variant == 2 ? ivec_perpendicular(in) : (ivec){0, 0});
}

// A hairpin whose nearer leg runs the wrong way.
json_t *route_make_heading_against(rng *rng) {
    route_builder route = builder_start(rng);
    frame grid = frame_random(rng, route.reach);
    int64_t near = rng_between(rng, 0, grid.span - 1);
    builder_add(&route, frame_at(grid, -grid.span, near));
    builder_add(&route, frame_at(grid, grid.span, near));
    builder_add(&route, frame_at(grid, grid.span, -near - 1));
    builder_add(&route, frame_at(grid, -grid.span, -near - 1));
    if (rng->index % 2)
        builder_reverse(&route);
    return headed(rng, builder_finish(&route), -1);
}

// A node twice, and then away from it: a segment with no length ties, and goes no way.
json_t *route_make_heading_at_rest(rng *rng) {
    json_t *question = headed(rng, route_make_clamp_start(rng), 1);
    json_t *route = json_object_get(question, "route");
    size_t node = lowest_nearest(question);
    json_array_insert_new(route, node, json_deep_copy(json_array_get(route, node)));
    return question;
}

// The two rivals are about as long as each other, so the difference of their directions
// goes with one and against the other.
json_t *route_make_heading_near_tie(rng *rng) {
    route_builder route = builder_near_tie(rng);
    if (rng->index / 2 % 2)
        builder_reverse(&route);
    json_t *question = builder_question(&route);
    survey all = survey_question(question);
    ivec apart = ivec_add(direction_of(all.route, survey_runner_up(&all)),
                          ivec_scale(-1, direction_of(all.route, all.first)));
    survey_free(&all);
    return with_heading(question, (ivec){apart.x / 2, apart.y / 2});
}

// Out and back across the world. In turn, d·heading is as large as it can be, and it is
// 1 between two products near 2⁶²; each for the way out and for the way back.
json_t *route_make_heading_extreme(rng *rng) {
    static const ivec spans[] = {{2, 2}, {2, 0}, {0, 2}};
    int64_t k = INT32_MAX - rng_between(rng, 1, 1 << 20);
    bool widest = rng->index % 2 == 0;
    ivec d = widest ? ivec_scale(k, spans[rng->index / 4 % 3]) : (ivec){k + 1, k};
    ivec home = {INT32_MIN, INT32_MIN};
    ivec nodes[] = {home, ivec_add(home, d), home};
    ivec heading = widest ? (ivec){INT32_MAX, INT32_MAX} : (ivec){1 - k, k};
    if (rng->index / 2 % 2)
        heading = widest ? home : ivec_scale(-1, heading);
    return with_heading(json_pack("{soso}", "route", ivecs_json(nodes, 3), "point",
                                  ivec_json(ivec_random_extreme(rng))),
                        heading);
}
