// What the generated cases cannot show: a refused route, and the judging of ties.
#include <tiebreak/route.h>

#include "oracle/engine/test_plan.h"
#include "oracle/geometry/lattice.h"
#include "oracle/topics/route/route.h"
#include "tests/suite.h"

START_TEST(a_route_needs_two_nodes) {
    tb_point node = {1, 2};
    tb_closest closest = {.segment = 7};
    ck_assert_int_eq(tb_route_closest(NULL, 0, node, &closest), TB_INVALID);
    ck_assert_int_eq(tb_route_closest(&node, 1, node, &closest), TB_INVALID);
    ck_assert_int_eq(tb_route_closest_heading(&node, 1, node, node, &closest),
                     TB_INVALID);
    ck_assert_uint_eq(closest.segment, 7);
}
END_TEST

typedef struct {
    float x, y;
} float2;

static float2 float2_read(const json_t *pair) {
    return (float2){(float)ivec_read(pair).x, (float)ivec_read(pair).y};
}

static float project(float2 a, float2 d, float2 p, bool clamps) {
    float length2 = d.x * d.x + d.y * d.y;
    float t = length2 > 0 ? ((p.x - a.x) * d.x + (p.y - a.y) * d.y) / length2 : 0;
    return clamps && t < 0 ? 0 : clamps && t > 1 ? 1 : t;
}

// The answer of an ordinary game engine.
static json_t *answer_in_floats(const json_t *question, bool clamps) {
    const json_t *route = json_object_get(question, "route");
    float2 p = float2_read(json_object_get(question, "point"));
    json_t *best = NULL;
    for (size_t i = 0; i + 1 < json_array_size(route); i++) {
        float2 a = float2_read(json_array_get(route, i));
        float2 b = float2_read(json_array_get(route, i + 1));
        float2 d = {b.x - a.x, b.y - a.y};
        float t = project(a, d, p, clamps);
        float2 at = {a.x + t * d.x, a.y + t * d.y};
        float dist2 = (p.x - at.x) * (p.x - at.x) + (p.y - at.y) * (p.y - at.y);
        if (best && dist2 >= json_real_value(json_object_get(best, "dist2")))
            continue;
        json_decref(best);
        best = json_pack("{sisfs[ff]sf}", "segment", (int)i, "t", t, "point", at.x,
                         at.y, "dist2", dist2);
    }
    return best;
}

static size_t count_refusals(bool clamps, bool any_tie) {
    text cause = {0};
    test_plan plan = {
        .op = op_find("route.closest", &cause), .seed = 1, .count = 100, .limit = 1000};
    ck_assert(plan_open(&plan, &cause));
    plan.rules = (rules){
        .any_spelling = true, .any_tie = any_tie, .tolerance = q_ratio(1, 1000)};
    size_t refusals = 0;
    for (size_t i = 0; i < plan.total; i++) {
        test_case next = plan_case(&plan, i);
        json_t *answer = answer_in_floats(next.question, clamps);
        refusals += !plan_accepts(&plan, &next, answer, NULL);
        json_decref(answer);
        test_case_free(&next);
    }
    plan_close(&plan);
    return refusals;
}

START_TEST(floats_pass_only_with_any_tie_and_a_clamp) {
    ck_assert_uint_eq(count_refusals(true, true), 0);
    ck_assert_uint_gt(count_refusals(true, false), 0);
    ck_assert_uint_ge(count_refusals(false, true), 200);
}
END_TEST

static bool passes_under_the_roof(const char *answer, const char *fields) {
    json_t *question =
        json_loads("{\"route\":[[0,0],[1,2],[2,0],[9,0]],\"point\":[1,1]}", 0, NULL);
    json_t *expected = route_solve_closest(question);
    json_t *actual = json_loads(answer, 0, NULL);
    text why = {0};
    bool passes = route_compare(question, expected, actual,
                                &(rules){.fields = fields, .any_tie = true}, &why);
    text_free(&why);
    json_decref(actual);
    json_decref(expected);
    json_decref(question);
    return passes;
}

START_TEST(any_tie_wants_one_nearest_segment_throughout) {
    ck_assert(passes_under_the_roof("{\"segment\":1,\"t\":\"2/5\"}", "segment,t"));
    ck_assert(passes_under_the_roof("{\"point\":[\"7/5\",\"6/5\"]}", "point"));
    ck_assert(!passes_under_the_roof("{\"segment\":1,\"t\":\"3/5\"}", "segment,t"));
    ck_assert(!passes_under_the_roof("{\"segment\":2}", "segment"));
    ck_assert(!passes_under_the_roof("{\"segment\":-1}", "segment"));
}
END_TEST

SUITE(route) {
    tcase_add_test(tests, a_route_needs_two_nodes);
    tcase_add_test(tests, floats_pass_only_with_any_tie_and_a_clamp);
    tcase_add_test(tests, any_tie_wants_one_nearest_segment_throughout);
}
