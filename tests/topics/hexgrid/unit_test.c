// Laws that hold between answers, and the lines and fractions that no op can ask about.
#include <tiebreak/hex_grid.h>

#include "tests/suite.h"

static bool is_cell(tb_axial cell, int64_t q, int64_t r) {
    return cell.q == q && cell.r == r;
}

START_TEST(a_line_is_the_same_backwards_and_wherever_it_is_moved) {
    size_t differences = 0;
    for (int32_t i = 0; i < 17 * 17; i++) {
        tb_axial from = {0, 0}, to = {i % 17 - 8, i / 17 - 8};
        tb_axial far = {INT32_MAX - 8, INT32_MIN + 8},
                 far_to = {far.q + to.q, far.r + to.r};
        for (int64_t steps = tb_hex_distance(from, to), step = 0; step <= steps;
             step++) {
            tb_axial cell = tb_hex_line(from, to, step);
            differences +=
                !is_cell(tb_hex_line(to, from, steps - step), cell.q, cell.r);
            differences += !is_cell(tb_hex_line(far, far_to, step), far.q + cell.q,
                                    far.r + cell.r);
        }
    }
    ck_assert_uint_eq(differences, 0);
}
END_TEST

START_TEST(the_longest_line_has_its_ties_and_its_ends) {
    tb_axial from = {INT32_MIN, INT32_MIN}, to = {INT32_MAX, INT32_MAX};
    int64_t steps = tb_hex_distance(from, to);
    ck_assert_int_eq(steps, 2 * (int64_t)UINT32_MAX);
    ck_assert(is_cell(tb_hex_line(from, to, steps / 2), 0, -1));
    ck_assert(is_cell(tb_hex_line(from, to, steps - 1), INT32_MAX, INT32_MAX - 1));
    ck_assert(is_cell(tb_hex_line(from, to, INT64_MIN), INT32_MIN, INT32_MIN));
    ck_assert(is_cell(tb_hex_line(from, to, INT64_MAX), INT32_MAX, INT32_MAX));
}
END_TEST

START_TEST(a_fraction_that_is_too_wide_or_has_no_denominator_is_refused) {
    tb_fraction one = tb_fraction_of(1, 1), wide = {false, 1, 0x80000001};
    tb_axial cell = {7, 7};
    ck_assert_int_eq(tb_hex_locate(wide, one, &cell), TB_INVALID);
    ck_assert_int_eq(tb_hex_locate(one, (tb_fraction){true, 0x80000001, 1}, &cell),
                     TB_INVALID);
    ck_assert_int_eq(tb_hex_locate(one, (tb_fraction){false, 1, 0}, &cell), TB_INVALID);
    ck_assert(is_cell(cell, 7, 7));
}
END_TEST

SUITE(hexgrid) {
    tcase_add_test(tests, a_line_is_the_same_backwards_and_wherever_it_is_moved);
    tcase_add_test(tests, the_longest_line_has_its_ties_and_its_ends);
    tcase_add_test(tests, a_fraction_that_is_too_wide_or_has_no_denominator_is_refused);
}
