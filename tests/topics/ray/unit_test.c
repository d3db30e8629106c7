// What no op reaches: rays too long for one answer, stopping early, and a bad size.
#include <tiebreak/ray.h>

#include "tests/suite.h"

static size_t walk(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                   size_t room) {
    tb_ray ray;
    ck_assert_int_eq(tb_ray_start(from, to, size, &ray), TB_OK);
    size_t count = 0;
    while (count < room && tb_ray_next(&ray, &tiles[count]))
        count++;
    return count;
}

START_TEST(swapping_the_ends_reverses_every_small_ray) {
    size_t differences = 0;
    for (int32_t i = 0; i < 9 * 9 * 9 * 9 * 3; i++) {
        tb_point a = {i % 9 - 4, i / 9 % 9 - 4}, b = {i / 81 % 9 - 4, i / 729 % 9 - 4};
        tb_tile there[20], back[20];
        size_t count = walk(a, b, 1 + i / 6561, there, 20);
        differences += walk(b, a, 1 + i / 6561, back, 20) != count;
        for (size_t j = 0; j < count && !differences; j++)
            differences += there[j].column != back[count - 1 - j].column ||
                           there[j].row != back[count - 1 - j].row;
    }
    ck_assert_uint_eq(differences, 0);
}
END_TEST

// It is a hair below the diagonal, so it crosses each column's line before the row's.
START_TEST(a_ray_of_billions_of_tiles_starts_at_once) {
    tb_tile tiles[1000];
    tb_point from = {INT32_MIN, INT32_MIN}, to = {INT32_MAX, INT32_MAX - 1};
    ck_assert_uint_eq(walk(from, to, 1, tiles, 1000), 1000);
    ck_assert_int_eq(tiles[999].column, INT32_MIN + 500);
    ck_assert_int_eq(tiles[999].row, INT32_MIN + 499);
}
END_TEST

START_TEST(a_finished_ray_stays_finished) {
    tb_ray ray;
    tb_tile tile;
    ck_assert_int_eq(tb_ray_start((tb_point){1, 1}, (tb_point){1, 1}, 4, &ray), TB_OK);
    ck_assert(tb_ray_next(&ray, &tile));
    ck_assert(!tb_ray_next(&ray, &tile));
    ck_assert(!tb_ray_next(&ray, &tile));
}
END_TEST

static bool count_down(tb_tile tile, void *left) {
    (void)tile;
    return --*(int *)left > 0;
}

START_TEST(a_visitor_can_stop_in_the_middle_of_a_corner) {
    int left = 2;
    ck_assert_int_eq(
        tb_ray_touch((tb_point){2, 2}, (tb_point){6, 6}, 4, count_down, &left),
        TB_STOPPED);
    ck_assert_int_eq(left, 0);
}
END_TEST

START_TEST(a_size_below_one_is_refused) {
    tb_ray ray;
    tb_point point = {0, 0};
    int left = 1;
    ck_assert_int_eq(tb_ray_start(point, point, 0, &ray), TB_INVALID);
    ck_assert_int_eq(tb_ray_touch(point, point, -1, count_down, &left), TB_INVALID);
    ck_assert_int_eq(left, 1);
}
END_TEST

SUITE(ray) {
    tcase_add_test(tests, swapping_the_ends_reverses_every_small_ray);
    tcase_add_test(tests, a_ray_of_billions_of_tiles_starts_at_once);
    tcase_add_test(tests, a_finished_ray_stays_finished);
    tcase_add_test(tests, a_visitor_can_stop_in_the_middle_of_a_corner);
    tcase_add_test(tests, a_size_below_one_is_refused);
}
