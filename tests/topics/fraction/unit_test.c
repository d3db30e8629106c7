// What no fraction question can ask, and that the certificates refuse wrong answers.
#include <float.h>
#include <math.h>
#include <string.h>
#include <tiebreak/fraction.h>
#include <tiebreak/grid.h>

#include "oracle/topics/fraction/fraction.h"
#include "tests/suite.h"

static const tb_u128 most = ~(tb_u128)0;

static void assert_spelt(tb_fraction a, const char *expected) {
    char text[TB_FRACTION_TEXT_SIZE];
    ck_assert_str_eq(tb_fraction_text(a, text), expected);
}

START_TEST(signed_parts_become_a_sign_and_lowest_terms) {
    tb_i128 least = -(tb_i128)(most >> 1) - 1;
    assert_spelt(tb_fraction_of(6, -4), "-3/2");
    assert_spelt(tb_fraction_of(-6, -4), "3/2");
    assert_spelt(tb_fraction_of(0, -4), "0");
    assert_spelt(tb_fraction_of(least, -1), "170141183460469231731687303715884105728");
    assert_spelt(tb_fraction_of(least, least), "1");
}
END_TEST

START_TEST(the_longest_text_fills_its_buffer) {
    char text[TB_FRACTION_TEXT_SIZE];
    tb_fraction_text((tb_fraction){true, most, most - 1}, text);
    ck_assert_uint_eq(strlen(text), TB_FRACTION_TEXT_SIZE - 1);
    assert_spelt((tb_fraction){true, 6, 4}, "-6/4");
}
END_TEST

START_TEST(failed_arithmetic_stores_nothing) {
    tb_fraction huge = {false, most, 1}, broken = {false, 1, 0};
    tb_fraction result = tb_fraction_of(5, 7);
    ck_assert_int_eq(tb_fraction_add(huge, huge, &result), TB_OVERFLOW);
    ck_assert_int_eq(tb_fraction_mul(huge, huge, &result), TB_OVERFLOW);
    ck_assert_int_eq(tb_fraction_add(broken, huge, &result), TB_INVALID);
    ck_assert_int_eq(tb_fraction_sub(huge, broken, &result), TB_INVALID);
    ck_assert_int_eq(tb_fraction_mul(huge, broken, &result), TB_INVALID);
    assert_spelt(result, "5/7");
}
END_TEST

START_TEST(snapping_refuses_what_has_no_step) {
    int32_t snapped = 7;
    ck_assert_int_eq(tb_grid_snap(NAN, 1, &snapped), TB_INVALID);
    ck_assert_int_eq(tb_grid_snap(1, 0, &snapped), TB_INVALID);
    ck_assert_int_eq(tb_grid_snap(1, -16, &snapped), TB_INVALID);
    ck_assert_int_eq(tb_grid_snap(INFINITY, 1, &snapped), TB_OVERFLOW);
    ck_assert_int_eq(tb_grid_snap(-DBL_MAX, INT32_MAX, &snapped), TB_OVERFLOW);
    ck_assert_int_eq(snapped, 7);
}
END_TEST

START_TEST(the_smallest_double_snaps_to_zero) {
    int32_t snapped = 7;
    ck_assert_int_eq(tb_grid_snap(-DBL_TRUE_MIN, INT32_MAX, &snapped), TB_OK);
    ck_assert_int_eq(snapped, 0);
}
END_TEST

static parts typed(int64_t top, int64_t bottom) {
    return (parts){q_int(top), q_int(bottom)};
}

// The oracle exits with 1 when a certificate fails.
START_TEST(a_wrong_answer_has_no_certificate) {
    ck_assert(freopen("/dev/null", "w", stderr));
    const char *results = "{sssssn}";
    exact tie = q_add(two_to(53), q_int(1));
    if (_i == 0)
        certify_reduced(typed(42, 30), typed(21, 15));
    if (_i == 1)
        certify_order(typed(1, -2), typed(1, 3), 1);
    if (_i == 2)
        certify_arithmetic(
            typed(1, 2), typed(1, 3),
            json_pack(results, "sum", "5/6", "difference", "1/6", "product"));
    if (_i == 3)
        certify_double(tie, q_add(tie, q_int(1)));
    if (_i == 4)
        certify_double(q_sub(two_to(53), q_ratio(3, 4)), two_to(53));
    if (_i == 5)
        certify_snap(json_pack("{sssi}", "a", "-1/2", "steps", 1), q_int(-1),
                     json_pack("{si}", "snapped", -1));
}
END_TEST

SUITE(fraction) {
    tcase_add_loop_exit_test(tests, a_wrong_answer_has_no_certificate, 1, 0, 6);
    tcase_add_test(tests, signed_parts_become_a_sign_and_lowest_terms);
    tcase_add_test(tests, the_longest_text_fills_its_buffer);
    tcase_add_test(tests, failed_arithmetic_stores_nothing);
    tcase_add_test(tests, snapping_refuses_what_has_no_step);
    tcase_add_test(tests, the_smallest_double_snaps_to_zero);
}
