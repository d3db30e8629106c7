// Exhaustive searches of small buses, and the extremes that no question can reach.
#include "common/memory.h"
#include "src/topics/bus/search.h"
#include "tests/suite.h"

static void assert_cured_only_at_full_length(bus_space space, uint32_t longest) {
    ck_assert_uint_eq(bus_search_epochs(space, longest, 0).wrong, 0);
    ck_assert_uint_gt(bus_search_epochs(space, longest, 1).wrong, 0);
}

enum { LAST_SWITCH = 6, SHIFTS = LAST_SWITCH * (LAST_SWITCH + 3) / 2 };

// Every shift that starts before LAST_SWITCH, and ends by then or never.
static bus_space space_of_every_shift(uint32_t count, tb_bus_shift shifts[SHIFTS]) {
    static const tb_bus_node nodes[] = {{1, 1}, {2, 0}, {2, 1}};
    size_t choices = 0;
    for (uint32_t joins = 0; joins < LAST_SWITCH; joins++) {
        shifts[choices++] = (tb_bus_shift){joins, TB_BUS_NEVER};
        for (uint32_t leaves = joins + 1; leaves <= LAST_SWITCH; leaves++)
            shifts[choices++] = (tb_bus_shift){joins, leaves};
    }
    return (bus_space){count, nodes, COUNT_OF(nodes), shifts, choices};
}

START_TEST(epochs_cure_every_small_bus) {
    assert_cured_only_at_full_length(bus_small_space(2), 2);
    assert_cured_only_at_full_length(bus_small_space(3), 1);
}
END_TEST

START_TEST(epochs_cure_a_switch_on_any_tick) {
    tb_bus_shift shifts[SHIFTS];
    assert_cured_only_at_full_length(space_of_every_shift(2, shifts), 1);
}
END_TEST

START_TEST(epochs_cure_ladders_of_four) {
    const tb_bus_node nodes[] = {{5, 0}, {4, 1}, {3, 2}, {0, 3}, {5, 1}};
    const tb_bus_shift always = {0, TB_BUS_NEVER};
    assert_cured_only_at_full_length((bus_space){4, nodes, COUNT_OF(nodes), &always, 1},
                                     2);
}
END_TEST

START_TEST(only_skew_or_a_latch_makes_a_fault_last) {
    tb_bus_shift shifts[SHIFTS];
    bus_space spaces[] = {space_of_every_shift(2, shifts), bus_small_space(3)};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        for (uint32_t delay = 0; delay <= 2; delay++) {
            tb_bus_setup level = {.delay = {delay, delay, delay}};
            ck_assert_uint_eq(bus_search(spaces[i], level, 24).wrong, 0);
        }
        tb_bus_setup skewed = {.delay = {0, 1, 0}}, latching = {.latch = true};
        ck_assert_uint_gt(bus_search(spaces[i], skewed, 24).wrong, 0);
        ck_assert_uint_gt(bus_search(spaces[i], latching, 24).wrong, 0);
    }
}
END_TEST

START_TEST(epoch_length_is_exact_at_both_ends) {
    ck_assert_uint_eq(tb_bus_epoch_length(0, (tb_bus_delay){5, 5, 5}), 1);
    ck_assert_uint_eq(tb_bus_epoch_length(1, (tb_bus_delay){5, 5, 5}), 1);
    ck_assert_uint_eq(tb_bus_epoch_length(20, (tb_bus_delay){0, 1, 2}), 58);
    ck_assert(tb_bus_epoch_length(UINT32_MAX, (tb_bus_delay){0, UINT32_MAX, 0}) ==
              UINT64_C(0xfffffffe00000001));
}
END_TEST

START_TEST(the_longest_delay_sees_nothing) {
    const tb_bus_setup setup = {.delay = {UINT32_MAX, 0, 1}};
    const tb_bus_sums sums[] = {{7, 8, 9}};
    tb_bus_sums seen = tb_bus_seen(&setup, sums, 1);
    ck_assert(seen.value == 0 && seen.count == 8 && seen.priority == 0);
}
END_TEST

START_TEST(arbitrate_counts_the_winners) {
    const tb_bus_node nodes[] = {{5, 1}, {3, 9}, {5, 1}};
    bool live[] = {false, false, false};
    ck_assert_uint_eq(tb_bus_arbitrate(NULL, NULL, 0), 0);
    ck_assert_uint_eq(tb_bus_arbitrate(nodes, live, 2), 1);
    ck_assert_uint_eq(tb_bus_arbitrate(nodes, live, 3), 2);
}
END_TEST

// No question can hold enough nodes to reach these sums.
START_TEST(the_rule_is_exact_on_the_fullest_bus) {
    const int64_t count = UINT32_MAX;
    const tb_bus_sums high = {INT32_MAX * count, count, INT32_MAX * count};
    const tb_bus_sums low = {INT32_MIN * count, count, INT32_MIN * count};
    ck_assert(tb_bus_drops((tb_bus_node){INT32_MIN, INT32_MAX}, high));
    ck_assert(tb_bus_drops((tb_bus_node){INT32_MAX, INT32_MAX - 1}, high));
    ck_assert(!tb_bus_drops((tb_bus_node){INT32_MAX, INT32_MAX}, high));
    ck_assert(!tb_bus_drops((tb_bus_node){INT32_MAX, INT32_MIN}, low));
    ck_assert(!tb_bus_drops((tb_bus_node){INT32_MIN, INT32_MIN}, low));
}
END_TEST

SUITE(bus) {
    tcase_add_test(tests, epochs_cure_every_small_bus);
    tcase_add_test(tests, epochs_cure_a_switch_on_any_tick);
    tcase_add_test(tests, epochs_cure_ladders_of_four);
    tcase_add_test(tests, only_skew_or_a_latch_makes_a_fault_last);
    tcase_add_test(tests, epoch_length_is_exact_at_both_ends);
    tcase_add_test(tests, the_longest_delay_sees_nothing);
    tcase_add_test(tests, arbitrate_counts_the_winners);
    tcase_add_test(tests, the_rule_is_exact_on_the_fullest_bus);
}
