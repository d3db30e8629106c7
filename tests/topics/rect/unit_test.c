// The two predicates of chapter 2 that no op reaches.
#include <tiebreak/rect.h>

#include "tests/suite.h"

START_TEST(a_rectangle_holds_its_edges_and_nothing_beyond) {
    tb_rect rect = {-1, 2, 1, 3};
    int inside = 0;
    for (int32_t x = -3; x <= 3; x++)
        for (int32_t y = 0; y <= 5; y++)
            inside += tb_rect_contains(rect, (tb_point){x, y});
    ck_assert_int_eq(inside, 6);
    ck_assert(tb_rect_contains(rect, (tb_point){-1, 2}));
    ck_assert(tb_rect_contains(rect, (tb_point){1, 3}));
}
END_TEST

START_TEST(only_an_inverted_rectangle_is_invalid) {
    ck_assert(tb_rect_valid((tb_rect){4, 4, 4, 4}));
    ck_assert(tb_rect_valid((tb_rect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}));
    ck_assert(!tb_rect_valid((tb_rect){1, 0, 0, 0}));
    ck_assert(!tb_rect_valid((tb_rect){0, 1, 0, 0}));
}
END_TEST

SUITE(rect) {
    tcase_add_test(tests, a_rectangle_holds_its_edges_and_nothing_beyond);
    tcase_add_test(tests, only_an_inverted_rectangle_is_invalid);
}
