// Maps larger than the op's cases, and the ways in which placing labels can fail.
#include <stdlib.h>

#include <tiebreak/labels.h>

#include "oracle/topics/pairs/pairs.h"
#include "tests/failing_malloc.h"
#include "tests/suite.h"

enum { LARGE = 100000, MEDIUM = 1500 };

static tb_place *place_all(const tb_label *labels, size_t count) {
    tb_place *places = must_alloc(count, sizeof *places);
    ck_assert_int_eq(tb_labels_place(labels, count, places), TB_OK);
    return places;
}

START_TEST(a_map_of_any_density_has_the_oracles_places) {
    rng rng = rng_stream(1, "labels", (size_t)_i, NO_LIMIT);
    tb_label *labels = must_alloc(MEDIUM, sizeof *labels);
    json_t *list = json_array();
    for (tb_label *at = labels; at < labels + MEDIUM; at++) {
        at->at.x = (int32_t)rng_between(&rng, 0, 20 << (2 * _i));
        at->at.y = (int32_t)rng_between(&rng, 0, 20 << (2 * _i));
        at->width = (int32_t)rng_between(&rng, 0, 20);
        at->height = (int32_t)rng_between(&rng, 0, 5);
        json_array_append_new(
            list, json_pack("[iiii]", at->at.x, at->at.y, at->width, at->height));
    }
    size_t mark = exact_mark(), wrong = 0;
    size_t *expected = labels_places(list);
    exact_release(mark);
    tb_place *places = place_all(labels, MEDIUM);
    for (size_t i = 0; i < MEDIUM; i++)
        wrong += places[i] != expected[i];
    ck_assert_uint_eq(wrong, 0);
    json_decref(list);
    free(expected);
    free(places);
    free(labels);
}
END_TEST

// Each village has five towns, which take the four places and then none. All the first
// towns come first, so that a label's blockers were placed many batches before it.
START_TEST(a_large_map_of_like_villages_is_placed_alike) {
    static const tb_label village[] = {{{0, 0}, 4, 2},
                                       {{-1, 1}, 4, 2},
                                       {{1, -1}, 4, 2},
                                       {{-1, -1}, 4, 2},
                                       {{2, 1}, 4, 2}};
    const size_t villages = LARGE / COUNT_OF(village);
    tb_label *labels = must_alloc(LARGE, sizeof *labels);
    for (size_t i = 0; i < LARGE; i++) {
        labels[i] = village[i / villages];
        labels[i].at.x += (int32_t)(i % villages % 150 * 20);
        labels[i].at.y += (int32_t)(i % villages / 150 * 20);
    }
    tb_place *places = place_all(labels, LARGE);
    size_t wrong = 0;
    for (size_t i = 0; i < LARGE; i++)
        wrong += places[i] != i / villages;
    ck_assert_uint_eq(wrong, 0);
    free(places);
    free(labels);
}
END_TEST

// Its places clash 80,000 million times, so this ends only if they are never all
// listed.
START_TEST(a_heap_gets_one_label) {
    tb_label *labels = must_alloc(LARGE, sizeof *labels);
    tb_place *places = place_all(labels, LARGE);
    size_t left_out = 0;
    for (size_t i = 0; i < LARGE; i++)
        left_out += places[i] == TB_PLACE_NONE;
    ck_assert_int_eq(places[0], TB_PLACE_NE);
    ck_assert_uint_eq(left_out, LARGE - 1);
    free(places);
    free(labels);
}
END_TEST

START_TEST(bad_labels_are_refused) {
    tb_label labels[] = {{{0, 0}, -1, 1}, {{0, 0}, 1, -1}};
    tb_place places[2];
    ck_assert_int_eq(tb_labels_place(NULL, 0, NULL), TB_OK);
    ck_assert_int_eq(tb_labels_place(labels, 1, places), TB_INVALID);
    ck_assert_int_eq(tb_labels_place(labels + 1, 1, places), TB_INVALID);
    ck_assert_int_eq(tb_labels_place(labels, UINT32_MAX / 4 + 1, places), TB_OVERFLOW);
}
END_TEST

START_TEST(any_allocation_may_fail) {
    tb_label labels[40];
    tb_place places[COUNT_OF(labels)];
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        labels[i] = (tb_label){{(int32_t)i * 10, 0}, 4, 2};
    tb_status status = TB_NO_MEMORY;
    long successes = 0;
    for (; status == TB_NO_MEMORY; successes++) {
        long live = live_allocations();
        fail_allocation_after(successes);
        status = tb_labels_place(labels, COUNT_OF(labels), places);
        fail_allocation_after(-1);
        ck_assert_int_eq(live_allocations(), live);
    }
    ck_assert_int_eq(status, TB_OK);
    ck_assert_int_gt(successes, 5); // three of its own, and a search for each batch
}
END_TEST

SUITE(labels) {
    tcase_add_loop_test(tests, a_map_of_any_density_has_the_oracles_places, 0, 4);
    tcase_add_test(tests, a_large_map_of_like_villages_is_placed_alike);
    tcase_add_test(tests, a_heap_gets_one_label);
    tcase_add_test(tests, bad_labels_are_refused);
    tcase_add_test(tests, any_allocation_may_fail);
}
