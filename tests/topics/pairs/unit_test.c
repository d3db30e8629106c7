// What the ops' cases are too small to reach, and the ways in which a search can fail.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/pairs/pairs.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "src/topics/pairs/scenes.h"
#include "strip.h"
#include "tests/failing_malloc.h"
#include "tests/suite.h"

enum { LARGE = 100000, SAMPLE = 300, TILES = 400 };

typedef struct {
    uint64_t *pairs; // the first index in the top half
    size_t count, stop_at;
} record;

static bool record_pair(size_t first, size_t second, void *context) {
    record *seen = context;
    *APPEND(seen->pairs, seen->count) = (uint64_t)first << 32 | second;
    return seen->count != seen->stop_at;
}

static int ascending(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static record sorted_pairs(const tb_rect *rects, size_t count, uint64_t patience) {
    record seen = {0};
    tb_search search = {.found = record_pair, .context = &seen, .patience = patience};
    ck_assert_int_eq(tb_pairs_search(rects, count, &search), TB_OK);
    if (seen.count)
        qsort(seen.pairs, seen.count, sizeof *seen.pairs, ascending);
    return seen;
}

static tb_rect *make_scene(int kind, size_t count) {
    tb_rect *rects = must_alloc(count, sizeof *rects);
    scene_fill((scene)kind, rects, count);
    return rects;
}

static json_t *question_of(const tb_rect *rects, size_t count) {
    json_t *list = json_array();
    for (const tb_rect *at = rects; at < rects + count; at++)
        json_array_append_new(list,
                              json_pack("[iiii]", at->x1, at->y1, at->x2, at->y2));
    return json_pack("{so}", "rects", list);
}

// The pairs seen must be the oracle's. Gives how many there are.
static size_t assert_oracle_agrees(const tb_rect *rects, size_t count, record seen) {
    json_t *question = question_of(rects, count);
    json_t *answer = op_solve(op_find("rect.pairs", NULL), question);
    const json_t *pairs = json_object_get(answer, "pairs");
    bool same = json_array_size(pairs) == seen.count;
    for (size_t i = 0; i < seen.count && same; i++) {
        const json_t *pair = json_array_get(pairs, i);
        same = seen.pairs[i] ==
               ((uint64_t)json_integer_value(json_array_get(pair, 0)) << 32 |
                (uint64_t)json_integer_value(json_array_get(pair, 1)));
    }
    ck_assert_msg(same, "%zu pairs, and the oracle has %zu", seen.count,
                  json_array_size(pairs));
    json_decref(question);
    json_decref(answer);
    return seen.count;
}

// The sample is what starts in a band of y, chosen without regard to the search's
// pairs.
START_TEST(a_sample_of_a_large_scene_has_the_oracles_pairs) {
    tb_rect *rects = make_scene(_i, LARGE), sample[SAMPLE];
    uint64_t *by_place = must_alloc(LARGE, sizeof *by_place);
    bool upright = _i == SCENE_TALL || _i == SCENE_ROW;
    for (size_t i = 0; i < LARGE; i++)
        by_place[i] = (uint64_t)(upright ? rects[i].x1 : rects[i].y1) << 32 | i;
    qsort(by_place, LARGE, sizeof *by_place, ascending);
    uint64_t *number = must_alloc(LARGE, sizeof *number); // in the sample, from 1
    for (size_t i = 0; i < SAMPLE; i++)
        number[(uint32_t)by_place[LARGE / 3 + i]] = 1;
    for (size_t i = 0, taken = 0; i < LARGE; i++)
        if (number[i]) {
            sample[taken++] = rects[i];
            number[i] = taken;
        }
    record seen = sorted_pairs(rects, LARGE, TB_PATIENCE), within = {0};
    for (size_t i = 0; i < seen.count; i++) {
        uint64_t first = number[seen.pairs[i] >> 32],
                 second = number[(uint32_t)seen.pairs[i]];
        if (first && second)
            record_pair(first - 1, second - 1, &within);
    }
    ck_assert_uint_gt(assert_oracle_agrees(sample, SAMPLE, within), 20);
    void *blocks[] = {rects, by_place, number, seen.pairs, within.pairs};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}
END_TEST

START_TEST(exchanging_the_axes_changes_no_pair) {
    tb_rect *rects = make_scene(_i, LARGE);
    record before = sorted_pairs(rects, LARGE, TB_PATIENCE);
    for (tb_rect *at = rects; at < rects + LARGE; at++)
        *at = (tb_rect){at->y1, at->x1, at->y2, at->x2};
    record after = sorted_pairs(rects, LARGE, TB_PATIENCE);
    ck_assert_uint_eq(before.count, after.count);
    ck_assert(memcmp(before.pairs, after.pairs, after.count * sizeof *after.pairs) ==
              0);
    free(rects);
    free(before.pairs);
    free(after.pairs);
}
END_TEST

START_TEST(shuffled_tiles_touch_just_their_neighbours) {
    const size_t count = (size_t)TILES * TILES;
    tb_rect *rects = must_alloc(count, sizeof *rects);
    for (size_t i = 0; i < count; i++) {
        size_t tile = i * 77773 % count; // a prime, so each tile comes once
        int32_t x = (int32_t)(tile % TILES), y = (int32_t)(tile / TILES);
        rects[i] = (tb_rect){x, y, x + 1, y + 1};
    }
    record seen = sorted_pairs(rects, count, TB_PATIENCE);
    size_t wrong = 0;
    for (size_t i = 0; i < seen.count; i++) {
        size_t first = seen.pairs[i] >> 32, second = (uint32_t)seen.pairs[i];
        wrong += first >= second || (i > 0 && seen.pairs[i] == seen.pairs[i - 1]) ||
                 abs(rects[first].x1 - rects[second].x1) > 1 ||
                 abs(rects[first].y1 - rects[second].y1) > 1;
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_eq(seen.count,
                      2UL * TILES * (TILES - 1) + 2UL * (TILES - 1) * (TILES - 1));
    free(rects);
    free(seen.pairs);
}
END_TEST

// A ladder as high as the whole range, with a post nailed across each run of rungs. The
// rungs all overlap in x, so sweeps give up and the posts become crossers. Each post
// begins exactly on a rung and ends exactly on another.
START_TEST(posts_touch_just_the_rungs_that_they_cross) {
    enum { POSTS = 2000, CROSSED = 300, STEP = UINT32_MAX / LARGE };
    const size_t stagger = (LARGE - CROSSED) / POSTS;
    tb_rect *rects = must_alloc(LARGE + POSTS, sizeof *rects);
    for (size_t i = 0; i < LARGE; i++) {
        int32_t y = (int32_t)(INT32_MIN + (int64_t)i * STEP);
        // Half the rungs start left of every post, and the others on the first.
        rects[i] = (tb_rect){i % 2 ? INT32_MIN : 0, y, POSTS - 1, y};
    }
    for (size_t i = 0; i < POSTS; i++)
        rects[LARGE + i] = (tb_rect){(int32_t)i, rects[i * stagger].y1, (int32_t)i,
                                     rects[i * stagger + CROSSED - 1].y1};
    record seen = sorted_pairs(rects, LARGE + POSTS, TB_PATIENCE);
    size_t wrong = 0;
    for (size_t i = 0; i < seen.count; i++) {
        size_t rung = seen.pairs[i] >> 32, post = (uint32_t)seen.pairs[i];
        size_t lowest = (post - LARGE) * stagger;
        wrong += post < LARGE || rung < lowest || rung >= lowest + CROSSED ||
                 (i > 0 && seen.pairs[i] == seen.pairs[i - 1]);
    }
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_eq(seen.count, (size_t)POSTS * CROSSED);
    free(rects);
    free(seen.pairs);
}
END_TEST

// With no patience every miss cuts a strip, so small cases reach the deepest halving.
START_TEST(an_impatient_search_has_the_oracles_pairs) {
    size_t pairs = 0;
    for (const case_class *class = pairs_classes; class->name; class ++)
        for (size_t index = 0; index < 16; index++) {
            rng rng = rng_stream(1, class->name, index, NO_LIMIT);
            json_t *question = class->generate(&rng);
            const json_t *list = json_object_get(question, "rects");
            size_t count = json_array_size(list);
            tb_rect *rects = must_alloc(count, sizeof *rects);
            for (size_t i = 0; i < count; i++)
                json_unpack(json_array_get(list, i), "[iiii]", &rects[i].x1,
                            &rects[i].y1, &rects[i].x2, &rects[i].y2);
            record seen = sorted_pairs(rects, count, 0);
            pairs += assert_oracle_agrees(rects, count, seen);
            free(seen.pairs);
            free(rects);
            json_decref(question);
        }
    ck_assert_uint_gt(pairs, 1000);
}
END_TEST

// Misses and copies for each rectangle. One far outlier spoils the first cut.
static uint64_t work_each(int kind, size_t count, bool outlier) {
    tb_rect *rects = make_scene(kind, count);
    if (outlier)
        rects[0] = (tb_rect){INT32_MIN, INT32_MIN, INT32_MIN, INT32_MAX};
    record seen = {0};
    tb_search search = {
        .found = record_pair, .context = &seen, .patience = TB_PATIENCE};
    ck_assert_int_eq(tb_pairs_search(rects, count, &search), TB_OK);
    free(rects);
    free(seen.pairs);
    return (search.misses + search.copies) / count;
}

START_TEST(work_stays_within_n_log_n) {
    const uint64_t log_large = 17;
    ck_assert_uint_le(work_each(_i, LARGE, false), 3 * log_large);
    ck_assert_uint_le(work_each(_i, LARGE, true), 3 * log_large);
}
END_TEST

START_TEST(no_pair_comes_after_a_stop) {
    tb_rect *rects = make_scene(SCENE_MIXED, 600);
    record all = sorted_pairs(rects, 600, TB_PATIENCE);
    ck_assert_uint_gt(all.count, 100);
    for (size_t stop_at = 1; stop_at <= all.count; stop_at++) {
        record seen = {.stop_at = stop_at};
        long live = live_allocations();
        tb_status status = tb_rect_pairs(rects, 600, record_pair, &seen);
        free(seen.pairs);
        ck_assert_int_eq(live_allocations(), live);
        ck_assert_int_eq(status, TB_STOPPED);
        ck_assert_uint_eq(seen.count, stop_at);
    }
    free(rects);
    free(all.pairs);
}
END_TEST

START_TEST(failures_come_before_any_pair) {
    tb_rect rects[] = {{0, 0, 2, 2}, {1, 1, 3, 3}, {5, 5, 6, 4}};
    record seen = {0};
    ck_assert_int_eq(tb_rect_pairs(NULL, 0, record_pair, &seen), TB_OK);
    ck_assert_int_eq(tb_rect_pairs(rects, 3, record_pair, &seen), TB_INVALID);
    ck_assert_int_eq(tb_rect_pairs(rects + 2, 1, record_pair, &seen), TB_INVALID);
    ck_assert_int_eq(tb_rect_pairs(rects, (size_t)UINT32_MAX + 1, record_pair, &seen),
                     TB_OVERFLOW);
    long live = live_allocations();
    fail_allocation_after(0);
    tb_status status = tb_rect_pairs(rects, 2, record_pair, &seen);
    fail_allocation_after(-1);
    ck_assert_int_eq(live_allocations(), live);
    ck_assert_int_eq(status, TB_NO_MEMORY);
    ck_assert_uint_eq(seen.count, 0);
}
END_TEST

// Listing these 200 million pairs would outlast the test.
START_TEST(both_sides_refuse_a_huge_answer) {
    tb_rect *heap = must_alloc(20000, sizeof *heap);
    json_t *question = question_of(heap, 20000);
    json_t *answers[] = {call_with_json(adapter_find("rect.pairs")->answer, question),
                         op_solve(op_find("rect.pairs", NULL), question)};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        ck_assert_pstr_eq(json_string_value(json_object_get(answers[i], "error")),
                          FORM_ANSWER_TOO_LARGE);
        json_decref(answers[i]);
    }
    json_decref(question);
    free(heap);
}
END_TEST

// The oracle exits with 1 when a certificate fails.
START_TEST(a_wrong_answer_has_no_certificate) {
    static const char *const answers[] = {"[]", "[[0,1],[0,2]]", "[[0,1],[0,1]]",
                                          "[\"NW\",null,null]", "[\"NE\",\"NE\",null]"};
    ck_assert(freopen("/dev/null", "w", stderr));
    json_t *list = json_loads("[[0,0,1,1],[1,1,2,2],[5,5,6,6]]", 0, NULL);
    json_t *answer = json_loads(answers[_i], 0, NULL);
    if (_i < 3)
        pairs_certify(list, true, answer);
    else
        labels_certify(list, answer);
}
END_TEST

SUITE(pairs) {
    tcase_add_loop_exit_test(tests, a_wrong_answer_has_no_certificate, 1, 0, 5);
    tcase_add_loop_test(tests, a_sample_of_a_large_scene_has_the_oracles_pairs, 0,
                        SCENE_COUNT);
    tcase_add_loop_test(tests, exchanging_the_axes_changes_no_pair, 0, SCENE_COUNT);
    tcase_add_test(tests, shuffled_tiles_touch_just_their_neighbours);
    tcase_add_test(tests, posts_touch_just_the_rungs_that_they_cross);
    tcase_add_test(tests, an_impatient_search_has_the_oracles_pairs);
    tcase_add_loop_test(tests, work_stays_within_n_log_n, 0, SCENE_COUNT);
    tcase_add_test(tests, no_pair_comes_after_a_stop);
    tcase_add_test(tests, failures_come_before_any_pair);
    tcase_add_test(tests, both_sides_refuse_a_huge_answer);
}
