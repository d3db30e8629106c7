// What no op reaches: refusals, allocation failure, and routes of a million segments.

#include <stdlib.h>

#include <tiebreak/follow.h>

#include "oracle/core/rng.h"
#include "oracle/topics/route/solve.h"
#include "route_tree.h"
#include "src/topics/longroute/routes.h"
#include "tests/failing_malloc.h"
#include "tests/suite.h"

enum { MILLION = 1000000, ROW = 1000, RIVALS = 2000 };

static const tb_point corner[] = {{0, 0}, {4, 0}, {4, 4}};

static tb_route_index *indexed(const tb_point *nodes, size_t segments) {
    tb_route_index *index = NULL;
    ck_assert_int_eq(tb_route_index_new(nodes, segments + 1, &index), TB_OK);
    ck_assert_uint_le(index->group_count, segments / LEAF_LEAST * 2 + 1);
    return index;
}

// Chapter 3's loop, which tb_route_closest() runs only on short routes.
static size_t plain_winner(const tb_point *nodes, size_t segments, tb_point point) {
    size_t best = 0;
    tb_fraction least = dist2_to_segment(nodes[0], nodes[1], point);
    for (size_t i = 1; i < segments; i++) {
        tb_fraction dist2 = dist2_to_segment(nodes[i], nodes[i + 1], point);
        if (tb_fraction_compare(dist2, least) < 0) {
            best = i;
            least = dist2;
        }
    }
    return best;
}

static void expect_searches_agree(const tb_point *nodes, size_t segments,
                                  const tb_route_index *index, tb_point point) {
    size_t winner = plain_winner(nodes, segments, point);
    tb_closest scanned, closest;
    ck_assert_int_eq(tb_route_scan(nodes, segments + 1, point, &scanned), TB_OK);
    ck_assert_int_eq(tb_route_closest(nodes, segments + 1, point, &closest), TB_OK);
    ck_assert_uint_eq(scanned.segment, winner);
    ck_assert_uint_eq(closest.segment, winner);
    ck_assert_uint_eq(tb_route_index_closest(index, point).segment, winner);
}

// Both searches must find the segment, and the index must not have to look far.
static void expect_found(const tb_point *nodes, const tb_route_index *index,
                         tb_point point, size_t segment, int64_t dist2) {
    route_search search = search_start(point);
    tb_search_index(&search, index);
    ck_assert_uint_eq(search.segment, segment);
    ck_assert_int_eq(tb_fraction_compare(search.dist2, tb_fraction_of(dist2, 1)), 0);
    ck_assert_uint_lt(search.opened + search.measured, 1000);
    tb_closest scanned;
    ck_assert_int_eq(tb_route_scan(nodes, MILLION + 1, point, &scanned), TB_OK);
    ck_assert_uint_eq(scanned.segment, segment);
}

START_TEST(bad_routes_are_refused) {
    tb_closest closest;
    tb_route_index *kept = indexed(corner, 2), *index = kept;
    for (size_t count = 0; count < 2; count++) {
        ck_assert_int_eq(tb_route_scan(corner, count, corner[0], &closest), TB_INVALID);
        ck_assert_int_eq(tb_route_index_new(corner, count, &index), TB_INVALID);
        ck_assert_ptr_null(index);
    }
    ck_assert_int_eq(tb_route_index_new(corner, TB_ROUTE_INDEX_MOST_NODES + 1, &index),
                     TB_INVALID);
    tb_route_index_free(index);
    tb_route_index_free(kept);
}
END_TEST

START_TEST(bad_followers_are_refused_and_stay_put) {
    tb_follower bad[] = {{corner, 0, 1, 0},
                         {corner, 1, 1, 0},
                         {corner, 3, -1, 0},
                         {corner, 3, 1, 2},
                         {corner, 3, 1, SIZE_MAX}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        size_t before = bad[i].segment;
        tb_closest closest;
        ck_assert_int_eq(tb_follower_move(&bad[i], corner[2], &closest), TB_INVALID);
        ck_assert_uint_eq(bad[i].segment, before);
    }
}
END_TEST

START_TEST(allocation_failure_is_returned) {
    tb_route_index *kept = indexed(corner, 2), *index = kept;
    long live = live_allocations();
    fail_allocation_after(0);
    tb_status refused = tb_route_index_new(corner, 3, &index);
    bool cleared = index == NULL;
    fail_allocation_after(1);
    tb_status built = tb_route_index_new(corner, 3, &index);
    size_t segment = index ? tb_route_index_closest(index, corner[2]).segment : 0;
    fail_allocation_after(-1);
    tb_route_index_free(index);
    long leaked = live_allocations() - live;
    tb_route_index_free(kept);
    ck_assert(refused == TB_NO_MEMORY && cleared);
    ck_assert(built == TB_OK && segment == 1);
    ck_assert_int_eq(leaked, 0);
}
END_TEST

// Rows of ROW nodes, 4 apart both ways, walked in alternate directions. The middle of
// a square is 2 from the rows below and above it, and the row below came first.
START_TEST(a_ploughed_field_has_known_answers) {
    tb_point *nodes = must_alloc(MILLION + 1, sizeof *nodes);
    for (int32_t i = 0; i <= MILLION; i++) {
        int32_t row = i / ROW, along = i % ROW;
        nodes[i] = (tb_point){4 * (row % 2 ? ROW - 1 - along : along), 4 * row};
    }
    tb_route_index *index = indexed(nodes, MILLION);
    for (int32_t row = 0; row < ROW; row += 37) {
        int32_t column = row * 7 % (ROW - 1);
        int32_t segment = row * ROW + (row % 2 ? ROW - 2 - column : column);
        expect_found(nodes, index, (tb_point){4 * column + 2, 4 * row + 2},
                     (size_t)segment, 4);
    }
    tb_route_index_free(index);
    free(nodes);
}
END_TEST

// In turn: one segment retraced, spokes from a hub, and one node alone. In each, a
// million segments tie.
START_TEST(a_million_ties_go_to_the_first) {
    tb_point *nodes = must_alloc(MILLION + 1, sizeof *nodes);
    for (int32_t i = 1; _i < 2 && i <= MILLION; i += 2)
        nodes[i] = (tb_point){_i == 0 ? 7 : MILLION - i, 9};
    tb_route_index *index = indexed(nodes, MILLION);
    expect_found(nodes, index, (tb_point){0, 0}, 0, 0);
    expect_found(nodes, index, (tb_point){-3, -4}, 0, 25);
    tb_route_index_free(index);
    free(nodes);
}
END_TEST

// Every cut of such a route is lopsided, which tests the bound on the groups.
START_TEST(nodes_at_every_scale_fit_the_index) {
    tb_point nodes[2 * 31 * 2];
    for (size_t i = 0; i < COUNT_OF(nodes); i++) {
        int32_t far = (int32_t)1 << (i / 2 % 31);
        nodes[i] = i < COUNT_OF(nodes) / 2 ? (tb_point){far, 0} : (tb_point){0, -far};
    }
    for (size_t segments = 1; segments < COUNT_OF(nodes); segments++) {
        tb_route_index *index = indexed(nodes, segments);
        expect_searches_agree(nodes, segments, index, nodes[segments / 2]);
        tb_route_index_free(index);
    }
}
END_TEST

static tb_point anywhere_within(rng *rng, int32_t reach) {
    int32_t x = (int32_t)rng_between(rng, -reach, reach);
    return (tb_point){x, (int32_t)rng_between(rng, -reach, reach)};
}

// The ops' routes fill only a few leaves. These make deep indexes, full of ties and
// copies on the small maps and of 65-bit gaps on the largest.
START_TEST(deep_indexes_agree_with_the_plain_scan) {
    enum { SEGMENTS = 2000, POINTS = 200 };
    static const int32_t reaches[] = {2, 10, 1000, INT32_MAX};
    rng rng = rng_stream(1, "deep", 0, NO_LIMIT);
    tb_point nodes[SEGMENTS + 1];
    for (size_t i = 0; i <= SEGMENTS; i++)
        nodes[i] = anywhere_within(&rng, reaches[_i]);
    tb_route_index *index = indexed(nodes, SEGMENTS);
    for (size_t i = 0; i < POINTS; i++) {
        tb_point point = anywhere_within(&rng, reaches[i % COUNT_OF(reaches)]);
        expect_searches_agree(nodes, SEGMENTS, index, point);
    }
    tb_route_index_free(index);
}
END_TEST

static exact oracle_dist2(const tb_point *nodes, size_t segment, tb_point point) {
    tb_point a = nodes[segment], b = nodes[segment + 1];
    return candidate_between((vector){q_int(a.x), q_int(a.y)},
                             (vector){q_int(b.x), q_int(b.y)},
                             (vector){q_int(point.x), q_int(point.y)})
        .dist2;
}

// The rivals are the winner's neighbours on the route, and others from all over it.
static void expect_oracle_agrees(const tb_point *nodes, tb_point point,
                                 tb_closest found) {
    size_t mark = exact_mark();
    char dist2[TB_FRACTION_TEXT_SIZE];
    exact best = oracle_dist2(nodes, found.segment, point);
    ck_assert_str_eq(tb_fraction_text(found.dist2, dist2), q_text(best));
    for (size_t i = 0; i < RIVALS; i++) {
        size_t offset = i % 2 ? i * (MILLION / RIVALS) : MILLION - RIVALS / 4 + i / 2;
        size_t rival = (found.segment + offset) % MILLION;
        int order = q_compare(oracle_dist2(nodes, rival, point), best);
        if (order < 0 || (order == 0 && rival < found.segment))
            ck_abort_msg("segment %zu beats segment %zu", rival, found.segment);
    }
    exact_release(mark);
}

START_TEST(long_routes_agree_with_the_plain_scan_and_the_oracle) {
    enum { POINTS = 6 };
    tb_point *nodes = sample_route((route_kind)_i, MILLION, 7);
    tb_point *points = sample_points(nodes, MILLION, POINTS);
    points[0] = (tb_point){INT32_MIN, INT32_MAX};
    tb_route_index *index = indexed(nodes, MILLION);
    for (size_t i = 0; i < POINTS; i++) {
        expect_searches_agree(nodes, MILLION, index, points[i]);
        expect_oracle_agrees(nodes, points[i],
                             tb_route_index_closest(index, points[i]));
    }
    tb_route_index_free(index);
    free(points);
    free(nodes);
}
END_TEST

SUITE(longroute) {
    tcase_add_test(tests, bad_routes_are_refused);
    tcase_add_test(tests, bad_followers_are_refused_and_stay_put);
    tcase_add_test(tests, allocation_failure_is_returned);
    tcase_add_test(tests, a_ploughed_field_has_known_answers);
    tcase_add_loop_test(tests, a_million_ties_go_to_the_first, 0, 3);
    tcase_add_test(tests, nodes_at_every_scale_fit_the_index);
    tcase_add_loop_test(tests, deep_indexes_agree_with_the_plain_scan, 0, 4);
    tcase_add_loop_test(tests, long_routes_agree_with_the_plain_scan_and_the_oracle, 0,
                        ROUTE_KINDS);
}
