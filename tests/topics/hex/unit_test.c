// What no op reaches: refusals, allocation failure, stopping, and maps too large for
// the oracle.
#include <stdlib.h>

#include <tiebreak/hex_map.h>

#include "tests/failing_malloc.h"
#include "tests/suite.h"

static const tb_hex_style usual = {{false, 4, 5}, {false, 1, 1}};
static const tb_hex_river dry = {TB_HEX_NONE, TB_HEX_NONE};

// Sums that tell a watertight mesh from a cracked one without keeping it.
typedef struct {
    uint64_t vertices, triangles, calls_left;
    uint64_t edge_sum; // each edge adds what its reverse takes away
    bool named_the_future;
} tally;

static uint64_t scramble(uint64_t from, uint64_t to) {
    uint64_t bits = (from + 1) * UINT64_C(0x9E3779B97F4A7C15) + to;
    bits = (bits ^ bits >> 31) * UINT64_C(0xBF58476D1CE4E5B9);
    return bits ^ bits >> 29;
}

static uint64_t edge(uint64_t from, uint64_t to) {
    return scramble(from, to) - scramble(to, from);
}

static bool count_vertex(void *context, size_t cell, tb_hex_vertex vertex) {
    (void)cell, (void)vertex;
    tally *seen = context;
    seen->vertices++;
    return --seen->calls_left > 0;
}

static bool count_triangle(void *context, uint64_t a, uint64_t b, uint64_t c) {
    tally *seen = context;
    seen->triangles++;
    seen->edge_sum += edge(a, b) + edge(b, c) + edge(c, a);
    if (a >= seen->vertices || b >= seen->vertices || c >= seen->vertices)
        seen->named_the_future = true;
    return --seen->calls_left > 0;
}

static tb_status stream(const tb_hex_map *map, tally *seen, uint64_t calls) {
    *seen = (tally){.calls_left = calls};
    return tb_hex_map_stream(map, (tb_hex_sink){seen, count_vertex, count_triangle});
}

// Every third row is a river from west to east, so that cells differ in size.
static bool is_wet(int64_t r) {
    return r % 3 == 1;
}

static tb_hex_tile *striped(int32_t columns, int32_t rows) {
    tb_hex_tile *tiles = calloc((size_t)columns * (size_t)rows, sizeof *tiles);
    ck_assert_ptr_nonnull(tiles);
    for (int32_t i = 0; i < columns * rows; i++)
        tiles[i] = (tb_hex_tile){
            i % 7, is_wet(i / columns) ? (tb_hex_river){TB_HEX_W, TB_HEX_E} : dry};
    return tiles;
}

static uint64_t rim(const tb_hex_map *map, int64_t q, int64_t r, int point) {
    int64_t wet_rows = (r + 1) / 3;
    int64_t before =
        map->columns * (25 * r + 26 * wet_rows) + q * (is_wet(r) ? 51 : 25);
    return (uint64_t)(before + point % 24);
}

static bool on_map(const tb_hex_map *map, int64_t q, int64_t r) {
    return q >= 0 && q < map->columns && r >= 0 && r < map->rows;
}

// The sides with no neighbour, and the ends of bridges with no corner.
static uint64_t outline_sum(const tb_hex_map *map, int64_t q, int64_t r) {
    static const int steps[7][2] = {{0, 1},  {1, 0},  {1, -1}, {0, -1},
                                    {-1, 0}, {-1, 1}, {0, 1}};
    uint64_t sum = 0;
    for (int side = 0; side < 6; side++) {
        int64_t next_q = q + steps[side + 1][0], next_r = r + steps[side + 1][1];
        if (on_map(map, q + steps[side][0], r + steps[side][1]))
            continue;
        for (int i = 4 * side; i < 4 * side + 4; i++)
            sum += edge(rim(map, q, r, i), rim(map, q, r, i + 1));
        if (on_map(map, next_q, next_r))
            sum += edge(rim(map, q, r, 4 * side + 4),
                        rim(map, next_q, next_r, 4 * side + 20));
    }
    return sum;
}

static const int32_t large_sizes[][2] = {{250, 200}, {1, 5000}, {5000, 2}, {2, 5000}};

START_TEST(a_large_map_is_watertight) {
    int32_t columns = large_sizes[_i][0], rows = large_sizes[_i][1];
    tb_hex_tile *tiles = striped(columns, rows);
    tb_hex_map map = {columns, rows, tiles, usual, TB_HEX_STEP};
    tally seen;
    ck_assert_int_eq(stream(&map, &seen, UINT64_MAX), TB_OK);
    uint64_t outline = 0;
    for (int32_t i = 0; i < columns * rows; i++)
        outline += outline_sum(&map, i % columns, i / columns);
    int64_t cells = (int64_t)columns * rows, wet = (int64_t)columns * ((rows + 1) / 3);
    int64_t squares = (int64_t)(columns - 1) * (rows - 1);
    int64_t bridges = 2 * cells - columns - rows + squares;
    ck_assert_uint_eq(seen.vertices, rim(&map, 0, rows, 0));
    ck_assert_int_eq((int64_t)seen.triangles,
                     24 * cells + 52 * wet + 8 * bridges + 2 * squares);
    ck_assert_uint_eq(seen.edge_sum, outline);
    ck_assert(!seen.named_the_future);
    free(tiles);
}
END_TEST

START_TEST(each_allocation_may_fail) {
    tb_hex_tile *tiles = striped(3, 3);
    tb_hex_map map = {3, 3, tiles, usual, TB_HEX_STEP};
    long failures = 0;
    for (tb_status status = TB_NO_MEMORY; status != TB_OK;
         failures += status != TB_OK) {
        tally seen;
        long before = live_allocations();
        fail_allocation_after(failures);
        status = stream(&map, &seen, UINT64_MAX);
        fail_allocation_after(-1);
        long after = live_allocations();
        ck_assert(status == TB_OK || (status == TB_NO_MEMORY && seen.vertices == 0));
        ck_assert_int_eq(after, before);
    }
    ck_assert_int_gt(failures, 0);
    free(tiles);
}
END_TEST

START_TEST(a_sink_may_stop_at_any_call) {
    tb_hex_tile *tiles = striped(2, 2);
    tb_hex_map map = {2, 2, tiles, usual, TB_HEX_STEP};
    tally whole, seen;
    ck_assert_int_eq(stream(&map, &whole, UINT64_MAX), TB_OK);
    for (uint64_t calls = 1; calls <= whole.vertices + whole.triangles; calls++) {
        ck_assert_int_eq(stream(&map, &seen, calls), TB_STOPPED);
        ck_assert_uint_eq(seen.vertices + seen.triangles, calls);
    }
    free(tiles);
}
END_TEST

START_TEST(a_bad_map_sends_nothing) {
    const tb_hex_tile sound[2] = {{0, dry}, {0, dry}};
    const tb_hex_tile u_turn[2] = {{0, dry}, {0, {TB_HEX_E, TB_HEX_E}}};
    const tb_hex_tile no_such_side[2] = {{0, dry}, {0, {6, INT32_MIN}}};
    const tb_hex_tile head_on[2] = {{0, {TB_HEX_NONE, TB_HEX_E}},
                                    {0, {TB_HEX_NONE, TB_HEX_W}}};
    const tb_hex_map maps[] = {{0, 1, sound, usual, TB_HEX_STEP},
                               {2, -1, sound, usual, TB_HEX_STEP},
                               {2, 1, sound, usual, 0},
                               {2, 1, sound, usual, TB_HEX_PARTS / 2},
                               {2, 1, sound, {usual.solid, {true, 1, 1}}, TB_HEX_STEP},
                               {2, 1, u_turn, usual, TB_HEX_STEP},
                               {2, 1, no_such_side, usual, TB_HEX_STEP},
                               {2, 1, head_on, usual, TB_HEX_STEP}};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        tally seen;
        ck_assert_int_eq(stream(&maps[i], &seen, UINT64_MAX), TB_INVALID);
        ck_assert_uint_eq(seen.vertices + seen.triangles, 0);
    }
}
END_TEST

START_TEST(a_style_has_limits) {
    const tb_u128 most = UINT32_MAX;
    const tb_fraction bad_solids[] = {{false, 0, 1},
                                      {false, 6, 5},
                                      {true, 1, 2},
                                      {false, 0, 0},
                                      {false, 1, most + 1}};
    for (size_t i = 0; i < sizeof bad_solids / sizeof *bad_solids; i++)
        ck_assert(!tb_hex_style_valid((tb_hex_style){bad_solids[i], usual.depth}));
    ck_assert(!tb_hex_style_valid((tb_hex_style){usual.solid, {false, most + 1, 1}}));
    ck_assert(tb_hex_style_valid((tb_hex_style){{false, most, most}, {true, 0, most}}));
}
END_TEST

// A question's fractions stop at 31 bits, and the library's at 32.
START_TEST(placing_is_exact_at_the_limits) {
    tb_fraction one = {false, UINT32_MAX, UINT32_MAX};
    tb_hex_point corner = tb_hex_corner(4);
    corner.sunk = true;
    tb_hex_vertex at = tb_hex_place((tb_hex_cell){INT32_MIN, INT32_MIN, INT32_MIN},
                                    (tb_hex_style){one, one}, corner);
    ck_assert_int_eq(tb_fraction_compare(at.x, tb_fraction_of(-6442450945, 1)), 0);
    ck_assert_int_eq(tb_fraction_compare(at.y, tb_fraction_of(-2147483649, 1)), 0);
    ck_assert_int_eq(tb_fraction_compare(at.z, tb_fraction_of(-6442450945, 2)), 0);
    tb_hex_point low = {INT32_MIN, INT32_MAX, true},
                 high = {INT32_MAX, INT32_MIN, true};
    tb_hex_point mixed = tb_hex_mix(low, high, INT32_MAX, INT32_MAX);
    ck_assert(mixed.x == high.x && mixed.z == high.z && !mixed.sunk);
    ck_assert_int_eq(tb_hex_wrap(INT32_MIN), 4);
}
END_TEST

START_TEST(a_full_mesh_takes_no_more) {
    tb_hex_mesh mesh;
    tb_hex_river river = {TB_HEX_W, TB_HEX_E};
    ck_assert_int_eq(tb_hex_mesh_of(river, TB_HEX_STEP, &mesh), TB_OK);
    tb_hex_add(&mesh, tb_hex_corner(0), tb_hex_corner(1), tb_hex_corner(2));
    ck_assert_uint_eq(mesh.count, TB_HEX_MOST_TRIANGLES);
}
END_TEST

SUITE(hex) {
    tcase_add_loop_test(tests, a_large_map_is_watertight, 0,
                        sizeof large_sizes / sizeof *large_sizes);
    tcase_add_test(tests, each_allocation_may_fail);
    tcase_add_test(tests, a_sink_may_stop_at_any_call);
    tcase_add_test(tests, a_bad_map_sends_nothing);
    tcase_add_test(tests, a_style_has_limits);
    tcase_add_test(tests, placing_is_exact_at_the_limits);
    tcase_add_test(tests, a_full_mesh_takes_no_more);
}
