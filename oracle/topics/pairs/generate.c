#include "oracle/topics/pairs/generate.h"

#include "oracle/topics/pairs/generate_board.h"

// The small board fits the least limit, and the large one a limit of 100.
enum { SMALL = 20, LARGE = 200 };

json_t *pairs_make_few(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    board_scatter(&on, rng->index != 0, SMALL, SMALL);
    return board_rects(&on);
}

// Each has a cell of a 4 × 4 grid to itself, and the cells are one apart.
json_t *pairs_make_apart(rng *rng) {
    board on = {.rng = rng, .side = SMALL}, cell = {.rng = rng, .side = 4};
    for (int64_t i = 0; i < 16; i++) {
        piece one = rng_bool(rng) ? board_any(&cell, 4, 4) : (piece){0, 0, 4, 4};
        if (rng_bool(rng) || (i >= 14 && on.count < 2))
            board_put(&on, (piece){one.x + i % 4 * 5, one.y + i / 4 * 5, one.width,
                                   one.height});
    }
    return board_rects(&on);
}

// Somewhere in the middle, with room for a partner on every side.
static piece put_middle(board *on) {
    piece one;
    one.x = board_random(on, 5, 9);
    one.y = board_random(on, 5, 9);
    one.width = board_random(on, 3, 6);
    one.height = board_random(on, 3, 6);
    board_put(on, one);
    return one;
}

static json_t *among_others(board *on) {
    board_scatter(on, board_random(on, 0, 6), 7, 7);
    if (on->rng->index / 2 % 2)
        board_transpose(on);
    return board_rects(on);
}

json_t *pairs_make_edge_touch(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on), b = board_any(&on, 5, 5);
    b.x = a.x + a.width;
    b.y = board_random(&on, a.y - b.height + 1, a.y + a.height - 1);
    board_put(&on, b);
    return among_others(&on);
}

json_t *pairs_make_corner_touch(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on), b = board_any(&on, 5, 5);
    b.x = a.x + a.width;
    b.y = rng_bool(rng) ? a.y + a.height : a.y - b.height;
    board_put(&on, b);
    return among_others(&on);
}

json_t *pairs_make_cross(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on);
    int64_t below = board_random(&on, 1, 5);
    int64_t above = board_random(&on, 1, 5);
    board_put(&on,
              (piece){a.x + 1, a.y - below, a.width - 2, below + a.height + above});
    return among_others(&on);
}

json_t *pairs_make_nested(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on);
    for (int64_t by = board_random(&on, 1, 5); by > 0; by -= board_random(&on, 1, 3))
        board_put(&on,
                  (piece){a.x - by, a.y - by, a.width + 2 * by, a.height + 2 * by});
    return among_others(&on);
}

json_t *pairs_make_identical(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on);
    for (int64_t copies = board_random(&on, 1, 4); copies > 0; copies--)
        board_put(&on, a);
    return among_others(&on);
}

// The stranger is inside both of the pair's extents in x, so that mirroring keeps it
// so.
json_t *pairs_make_stranger_between(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    piece a = put_middle(&on);
    board_put(&on, (piece){a.x + 2, a.y + board_random(&on, -3, 0), a.width, 3});
    board_put(&on,
              (piece){a.x + 1, a.y + a.height + board_random(&on, 1, 3), a.width, 2});
    board_scatter(&on, board_random(&on, 0, 6), 7, 7);
    return board_rects(&on);
}

json_t *pairs_make_degenerate(rng *rng) {
    board on = {.rng = rng, .side = 6};
    board_scatter(&on, board_random(&on, 2, 10), 5, 5);
    board_flatten(&on);
    return board_rects(&on);
}

static json_t *along_a_line(rng *rng, bool upright) {
    board on = {.rng = rng, .side = LARGE};
    int64_t line = board_random(&on, 10, LARGE - 10);
    bool level = rng_bool(rng);
    board_scatter(&on, board_random(&on, 3, 60), 8, 8);
    for (size_t i = 0; i < on.count; i++)
        on.pieces[i].y = line - (level ? 0 : board_random(&on, 0, on.pieces[i].height));
    if (upright)
        board_transpose(&on);
    return board_rects(&on);
}

json_t *pairs_make_row(rng *rng) {
    return along_a_line(rng, false);
}

json_t *pairs_make_column(rng *rng) {
    return along_a_line(rng, true);
}

static void put_planks(board *on, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        piece plank = board_any(on, 1, 3);
        plank.width = board_random(on, 30, LARGE);
        plank.x = board_random(on, 0, LARGE - plank.width);
        board_put(on, plank);
    }
}

// Wide, tall, and both, in turn.
json_t *pairs_make_planks(rng *rng) {
    board on = {.rng = rng, .side = LARGE};
    put_planks(&on, rng->index % 3 == 0 ? 0 : board_random(&on, 2, 40));
    board_transpose(&on);
    put_planks(&on, rng->index % 3 == 1 ? 0 : board_random(&on, 2, 40));
    return board_rects(&on);
}

json_t *pairs_make_clustered(rng *rng) {
    board on = {.rng = rng, .side = LARGE}, town = {.rng = rng, .side = 8};
    for (int64_t towns = board_random(&on, 2, 4); towns > 0; towns--) {
        int64_t x =
            towns <= 2 ? (towns - 1) * (LARGE - 8) : board_random(&on, 0, LARGE - 8);
        int64_t y = board_random(&on, 0, LARGE - 8);
        board_put(&on, (piece){x, y, 8, 8});
        for (int64_t houses = board_random(&on, 1, 8); houses > 0; houses--) {
            piece one = board_any(&town, 4, 4);
            board_put(&on, (piece){x + one.x, y + one.y, one.width, one.height});
        }
    }
    return board_rects(&on);
}

// Some are large enough to make a sweep give up, so that a strip is halved out there.
json_t *pairs_make_extreme(rng *rng) {
    json_t *rects = json_array();
    int64_t count = rng->index % 8 == 7 ? 60 : rng_between(rng, 3, 9);
    for (int64_t i = 0; i < count; i++) {
        json_int_t low[2], high[2];
        for (size_t axis = 0; axis < 2; axis++) {
            int64_t a = i == 0 && axis == 0 ? INT32_MIN : random_far(rng);
            int64_t b = i == 1 && axis == 0 ? INT32_MAX : random_far(rng);
            b = count == 60 && axis == 1 && i % 8 ? a : b;
            low[axis] = a < b ? a : b;
            high[axis] = a < b ? b : a;
        }
        json_array_append_new(rects,
                              json_pack("[IIII]", low[0], low[1], high[0], high[1]));
    }
    // Twins whose shared area is the largest there is, or has 62 low bits of zero.
    for (int twin = 0; twin < 2 && rng->index < 2; twin++) {
        int high = rng->index ? 0 : INT32_MAX;
        json_array_append_new(rects,
                              json_pack("[iiii]", INT32_MIN, INT32_MIN, high, high));
    }
    rng_shuffle(rng, rects);
    return json_pack("{so}", "rects", rects);
}

json_t *pairs_make_random(rng *rng) {
    board on = {.rng = rng, .side = SMALL};
    int64_t largest = board_random(&on, 2, 14);
    board_scatter(&on, board_random(&on, 2, 16), largest, largest);
    return board_rects(&on);
}

// Thin shelves that all overlap in x, and a few posts that run past many of them.
json_t *pairs_make_tower(rng *rng) {
    board on = {.rng = rng, .side = LARGE};
    board_scatter(&on, board_random(&on, TOWER_LEAST, 90), LARGE / 2, 3);
    for (size_t i = 0; i < on.count; i++)
        on.pieces[i].x = LARGE / 2 - board_random(&on, 0, on.pieces[i].width);
    board_scatter(&on, board_random(&on, 1, 12), 10, LARGE);
    return board_rects(&on);
}

json_t *pairs_make_crowd(rng *rng) {
    board on = {.rng = rng, .side = LARGE};
    board_scatter(&on, board_random(&on, CROWD_LEAST, 300), 8, 6);
    board_scatter(&on, board_random(&on, 0, 4), 4, LARGE);
    return board_rects(&on);
}
