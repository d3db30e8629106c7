// No question may hold an inverted rectangle.
#include <tiebreak/rect.h>

#include "tests/suite.h"

START_TEST(only_an_inverted_rectangle_is_invalid) {
    ck_assert(tb_rect_valid((tb_rect){4, 4, 4, 4}));
    ck_assert(tb_rect_valid((tb_rect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}));
    ck_assert(!tb_rect_valid((tb_rect){1, 0, 0, 0}));
    ck_assert(!tb_rect_valid((tb_rect){0, 1, 0, 0}));
}
END_TEST

SUITE(rect) {
    tcase_add_test(tests, only_an_inverted_rectangle_is_invalid);
}
