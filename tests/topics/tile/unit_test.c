// What no tile.locate question can ask.
#include <tiebreak/tile.h>

#include "tests/suite.h"

START_TEST(a_size_that_is_not_positive_is_refused) {
    tb_tile_place place = {7, 7};
    ck_assert_int_eq(tb_tile_locate(5, 0, &place), TB_INVALID);
    ck_assert_int_eq(tb_tile_locate(INT32_MIN, -1, &place), TB_INVALID);
    ck_assert(place.tile == 7 && place.offset == 7);
}
END_TEST

SUITE(tile) {
    tcase_add_test(tests, a_size_that_is_not_positive_is_refused);
}
