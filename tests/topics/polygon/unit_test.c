// Laws that hold between answers, and the rings that no op can ask about.
#include <tiebreak/polygon.h>

#include "oracle/core/rng.h"
#include "tests/suite.h"

enum { MOST = 200, TRIALS = 3000 };

// Small steps, so that long runs of vertices stay on one side of the point.
static size_t random_ring(rng *rng, tb_point *ring) {
    size_t count = 3 + rng_below(rng, MOST - 2);
    tb_point at = {0, 0};
    for (size_t i = 0; i < count; i++) {
        at.x += (int32_t)rng_between(rng, -2, 2);
        at.y += (int32_t)rng_between(rng, -1, 1);
        ring[i] = at;
    }
    return count;
}

static tb_point near_a_vertex(rng *rng, const tb_point *ring, size_t count) {
    tb_point point = ring[rng_below(rng, count)];
    point.x += (int32_t)rng_between(rng, -2, 2);
    return point;
}

START_TEST(reversing_a_ring_negates_its_winding) {
    rng rng = rng_stream(1, "reversed", 0, NO_LIMIT);
    size_t differences = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        tb_point ring[MOST], reversed[MOST];
        size_t count = random_ring(&rng, ring);
        for (size_t i = 0; i < count; i++)
            reversed[i] = ring[count - 1 - i];
        tb_point point = near_a_vertex(&rng, ring, count);
        tb_location a = tb_polygon_locate(ring, count, point);
        tb_location b = tb_polygon_locate(reversed, count, point);
        differences += a.where != b.where || a.winding != -b.winding;
    }
    ck_assert_uint_eq(differences, 0);
}
END_TEST

// Triangles and single edges are too short to be skipped, so this checks the skipping.
START_TEST(a_ring_is_the_sum_of_its_triangles_and_edges) {
    rng rng = rng_stream(1, "fan", 0, NO_LIMIT);
    size_t differences = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        tb_point ring[MOST];
        size_t count = random_ring(&rng, ring);
        tb_point point = near_a_vertex(&rng, ring, count);
        int64_t sum = 0;
        bool on_an_edge = false;
        for (size_t i = 0; i < count; i++) {
            tb_point triangle[] = {ring[i], ring[(i + 1) % count], ring[0]};
            sum += tb_polygon_locate(triangle, 3, point).winding;
            on_an_edge |= tb_polygon_locate(triangle, 2, point).where == TB_BOUNDARY;
        }
        tb_location whole = tb_polygon_locate(ring, count, point);
        differences +=
            whole.winding != sum || (whole.where == TB_BOUNDARY) != on_an_edge;
    }
    ck_assert_uint_eq(differences, 0);
}
END_TEST

START_TEST(no_vertices_hold_nothing_and_one_holds_itself) {
    tb_point point = {3, 4};
    ck_assert_int_eq(tb_polygon_locate(NULL, 0, point).where, TB_OUTSIDE);
    ck_assert_int_eq(tb_polygon_locate(&point, 1, point).where, TB_BOUNDARY);
    ck_assert_int_eq(tb_polygon_locate(&point, 1, (tb_point){2, 4}).where, TB_OUTSIDE);
}
END_TEST

SUITE(polygon) {
    tcase_add_test(tests, reversing_a_ring_negates_its_winding);
    tcase_add_test(tests, a_ring_is_the_sum_of_its_triangles_and_edges);
    tcase_add_test(tests, no_vertices_hold_nothing_and_one_holds_itself);
}
