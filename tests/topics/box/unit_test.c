// What the ops' small cases do not reach: large levels, memory, and splitting a wall.
#include <stdlib.h>
#include <tiebreak/level.h>

#include "common/memory.h"
#include "tests/failing_malloc.h"
#include "tests/suite.h"
#include "tests/topics/box/levels.h"

static bool same(tb_slide a, tb_slide b) {
    return a.moved.x == b.moved.x && a.moved.y == b.moved.y && a.stop_x == b.stop_x &&
           a.stop_y == b.stop_y;
}

// Sizes on both sides of a full floor, and moves that cover more walls than are noted.
START_TEST(the_tree_gives_the_plain_answers) {
    static const size_t counts[] = {1, 16, 17, 100, 256, 257, 4096, 4097};
    static const int32_t speeds[] = {40, 3000, INT32_MAX};
    size_t two_stops = 0;
    for (size_t c = 0; c < COUNT_OF(counts); c++) {
        tb_rect *walls = sample_walls((level_kind)_i, counts[c]);
        tb_level *level = NULL;
        ck_assert_int_eq(tb_level_new(walls, counts[c], &level), TB_OK);
        for (size_t s = 0; s < COUNT_OF(speeds); s++) {
            sample_move *moves = sample_moves(walls, counts[c], 100, speeds[s]);
            for (sample_move *at = moves; at < moves + 100; at++) {
                tb_slide plain = tb_box_slide(at->box, at->move, walls, counts[c]);
                if (!same(plain, tb_level_slide(level, at->box, at->move)))
                    ck_abort_msg("%zu walls, speed %d, move %td", counts[c], speeds[s],
                                 at - moves);
                two_stops += plain.stop_x != TB_NO_WALL && plain.stop_y != TB_NO_WALL;
            }
            free(moves);
        }
        tb_level_free(level);
        free(walls);
    }
    ck_assert_uint_gt(two_stops, 100);
}
END_TEST

START_TEST(of_many_equal_walls_the_lowest_is_named) {
    tb_rect walls[300] = {{50, 50, 60, 60}};
    for (size_t i = 1; i < COUNT_OF(walls); i++)
        walls[i] = i % 2 ? (tb_rect){-9, -1, 9, 0} : (tb_rect){5, -9, 6, 9};
    tb_level *level = NULL;
    ck_assert_int_eq(tb_level_new(walls, COUNT_OF(walls), &level), TB_OK);
    ck_assert(same(tb_level_slide(level, (tb_rect){0, 1, 1, 2}, (tb_point){8, -8}),
                   (tb_slide){{4, -1}, 2, 1}));
    tb_level_free(level);
}
END_TEST

START_TEST(a_box_as_large_as_the_range_meets_no_unused_slot) {
    tb_rect all = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    tb_rect walls[17] = {[16] = {INT32_MAX, 0, INT32_MAX, 1}};
    tb_level *level = NULL;
    ck_assert_int_eq(tb_level_new(walls, COUNT_OF(walls), &level), TB_OK);
    ck_assert(same(tb_level_slide(level, all, (tb_point){INT32_MAX, INT32_MIN}),
                   (tb_slide){{0, INT32_MIN}, 16, TB_NO_WALL}));
    tb_level_free(level);
}
END_TEST

START_TEST(cutting_every_wall_in_two_changes_no_move) {
    enum { WALLS = 60, MOVES = 2000 };
    tb_rect *walls = sample_walls(LEVEL_TILES, WALLS), halves[2 * WALLS];
    for (size_t i = 0; i < WALLS; i++) {
        halves[2 * i] = halves[2 * i + 1] = walls[i];
        if (i % 2)
            halves[2 * i].x2 = halves[2 * i + 1].x1 = walls[i].x1 + 8;
        else
            halves[2 * i].y2 = halves[2 * i + 1].y1 = walls[i].y1 + 8;
    }
    sample_move *moves = sample_moves(walls, WALLS, MOVES, 40);
    size_t compared = 0;
    for (sample_move *at = moves; at < moves + MOVES; at++) {
        bool inside = false;
        for (size_t i = 0; i < WALLS; i++)
            inside |= tb_box_sweep(at->box, at->move, walls[i]).hit == TB_HIT_INSIDE;
        tb_point whole = tb_box_slide(at->box, at->move, walls, WALLS).moved;
        tb_point cut = tb_box_slide(at->box, at->move, halves, COUNT_OF(halves)).moved;
        ck_assert(inside || (whole.x == cut.x && whole.y == cut.y));
        compared += !inside;
    }
    ck_assert_uint_gt(compared, MOVES / 4);
    free(moves);
    free(walls);
}
END_TEST

START_TEST(a_level_refuses_bad_walls) {
    tb_rect walls[] = {{0, 0, 1, 1}, {1, 0, 0, 1}};
    tb_level *level = (tb_level *)walls;
    ck_assert_int_eq(tb_level_new(walls, 2, &level), TB_INVALID);
    ck_assert_ptr_null(level);
    ck_assert_int_eq(tb_level_new(NULL, TB_LEVEL_MOST_WALLS + 1, &level), TB_INVALID);
    tb_level_free(level);
}
END_TEST

START_TEST(a_failed_allocation_leaks_nothing_and_a_slide_needs_none) {
    tb_rect *walls = sample_walls(LEVEL_PLATFORMS, 100);
    tb_level *level = NULL;
    long failures = 0;
    for (; !level; failures++) {
        long before = live_allocations();
        fail_allocation_after(failures);
        tb_status status = tb_level_new(walls, 100, &level);
        fail_allocation_after(-1);
        long kept = live_allocations() - before;
        ck_assert_int_eq(status, level ? TB_OK : TB_NO_MEMORY);
        ck_assert_int_eq(kept, level != NULL);
    }
    ck_assert_int_gt(failures, 1);
    fail_allocation_after(0);
    tb_level_slide(level, (tb_rect){-9, -9, 0, 0}, (tb_point){9999, 9999});
    tb_level *next = NULL; // it gets the failure, unless the slide has used it up
    tb_status status = tb_level_new(walls, 100, &next);
    fail_allocation_after(-1);
    ck_assert_int_eq(status, TB_NO_MEMORY);
    tb_level_free(level);
    free(walls);
}
END_TEST

SUITE(box) {
    tcase_add_loop_test(tests, the_tree_gives_the_plain_answers, 0, LEVEL_KINDS);
    tcase_add_test(tests, of_many_equal_walls_the_lowest_is_named);
    tcase_add_test(tests, a_box_as_large_as_the_range_meets_no_unused_slot);
    tcase_add_test(tests, cutting_every_wall_in_two_changes_no_move);
    tcase_add_test(tests, a_level_refuses_bad_walls);
    tcase_add_test(tests, a_failed_allocation_leaks_nothing_and_a_slide_needs_none);
}
