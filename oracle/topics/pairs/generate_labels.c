// Most cases are built around one label, with small ones put in its way beforehand.
#include "oracle/topics/pairs/generate.h"
#include "oracle/topics/pairs/generate_board.h"
#include "oracle/topics/pairs/pairs.h"

enum { SIDE = 20 };

// Far enough from the board's edges for all four places, and large enough to hold a
// unit square that touches none of its sides.
static piece random_subject(board *on) {
    piece made;
    made.x = board_random(on, 8, 12);
    made.y = board_random(on, 8, 12);
    made.width = board_random(on, 4, 6);
    made.height = board_random(on, 4, 6);
    return made;
}

static void put_inside(board *on, piece subject, size_t place) {
    int64_t x = subject.x - (place == NW || place == SW ? subject.width : 0);
    int64_t y = subject.y - (place == SE || place == SW ? subject.height : 0);
    x += board_random(on, 1, subject.width - 2);
    y += board_random(on, 1, subject.height - 2);
    board_put(on, (piece){x, y, 1, 1});
}

static json_t *then_others(board *on) {
    board_scatter(on, board_random(on, 0, 4), 6, 3);
    return board_labels(on);
}

static piece put_blocked(board *on, size_t places) {
    piece subject = random_subject(on);
    size_t first = rng_below(on->rng, places);
    for (size_t i = 0; i < places; i++)
        put_inside(on, subject, (first + i) % places);
    board_put(on, subject);
    return subject;
}

static json_t *make_blocked(rng *rng, size_t places) {
    board on = {.rng = rng, .side = SIDE};
    put_blocked(&on, places);
    return then_others(&on);
}

json_t *labels_make_roomy(rng *rng) {
    board on = {.rng = rng, .side = SIDE};
    for (int64_t i = 0; i < 16 && rng->index != 0; i++) {
        piece one = board_any(&on, 4, 4);
        if (rng_bool(rng))
            board_put(&on, (piece){i % 4 * 5, i / 4 * 5, one.width, one.height});
    }
    return board_labels(&on);
}

json_t *labels_make_second(rng *rng) {
    return make_blocked(rng, NW);
}

json_t *labels_make_third(rng *rng) {
    return make_blocked(rng, SE);
}

json_t *labels_make_fourth(rng *rng) {
    return make_blocked(rng, SW);
}

json_t *labels_make_left_out(rng *rng) {
    return make_blocked(rng, NOWHERE);
}

// The first label starts on the subject's right edge, top edge or far corner.
json_t *labels_make_grazed(rng *rng) {
    board on = {.rng = rng, .side = SIDE};
    piece subject = random_subject(&on), other = board_any(&on, 4, 4);
    other.x = subject.x + subject.width - (rng->index % 3 == 1 ? 2 : 0);
    other.y = subject.y + subject.height - (rng->index % 3 == 2 ? 2 : 0);
    board_put(&on, other);
    board_put(&on, subject);
    return then_others(&on);
}

// The last label lies on the far corner of a place that the subject tried in vain.
json_t *labels_make_vacated(rng *rng) {
    board on = {.rng = rng, .side = SIDE};
    piece subject = put_blocked(&on, 1 + rng->index % NOWHERE);
    board_put(&on,
              (piece){subject.x + subject.width, subject.y + subject.height, 2, 1});
    return then_others(&on);
}

json_t *labels_make_same_town(rng *rng) {
    board on = {.rng = rng, .side = SIDE};
    board_scatter(&on, board_random(&on, 2, 6), 6, 3);
    piece *twin = &on.pieces[1 + rng_below(rng, on.count - 1)];
    twin->x = on.pieces[0].x;
    twin->y = on.pieces[0].y;
    return board_labels(&on);
}

json_t *labels_make_degenerate(rng *rng) {
    board on = {.rng = rng, .side = 6};
    board_scatter(&on, board_random(&on, 2, 8), 4, 4);
    board_flatten(&on);
    return board_labels(&on);
}

json_t *labels_make_random(rng *rng) {
    board on = {.rng = rng, .side = SIDE};
    board_scatter(&on, board_random(&on, 2, 16), 9, 4);
    return board_labels(&on);
}

// Two labels of one town, in a corner of the range. The second must try all four
// places, and each is blocked however far it reaches past the end.
static json_t *twins_in_corner(size_t corner) {
    int x = corner & 1 ? INT32_MAX : INT32_MIN, y = corner & 2 ? INT32_MAX : INT32_MIN;
    int size = corner & 4 ? INT32_MAX : 1;
    return json_pack("{s[[iiii][iiii]]}", "labels", x, y, 1, 1, x, y, size, size);
}

// Squares block a label's first places, and its own reaches past the range.
static json_t *blocked_in_corner(int at, size_t blocked) {
    json_t *labels = json_array();
    for (size_t i = 0; i < blocked; i++)
        json_array_append_new(labels, json_pack("[iiii]", i == NW ? at - 3 : at + 2,
                                                i == SE ? at - 3 : at + 2, 1, 1));
    json_array_append_new(labels, json_pack("[iiii]", at, at, 9, 9));
    return json_pack("{so}", "labels", labels);
}

json_t *labels_make_extreme(rng *rng) {
    if (rng->index < 8)
        return twins_in_corner(rng->index);
    if (rng->index < 14)
        return blocked_in_corner(rng->index % 2 ? INT32_MAX - 4 : INT32_MIN + 4,
                                 1 + rng->index % 3);
    json_t *labels = json_array();
    for (int64_t left = rng_between(rng, 2, 10); left > 0; left--) {
        json_int_t x = left == 1 ? INT32_MAX - rng_between(rng, 0, 1) : random_far(rng);
        json_int_t y = random_far(rng);
        json_int_t width = rng_between(rng, 2, rng_bool(rng) ? 5 : INT32_MAX);
        json_int_t height = rng_between(rng, 1, rng_bool(rng) ? 5 : INT32_MAX);
        json_array_append_new(labels, json_pack("[IIII]", x, y, width, height));
    }
    rng_shuffle(rng, labels);
    return json_pack("{so}", "labels", labels);
}

// From a heap, which overflows the library's batches, to a map with room for most.
json_t *labels_make_crowd(rng *rng) {
    board on = {.rng = rng, .side = rng_between(rng, 12, 120)};
    board_scatter(&on, board_random(&on, LABEL_CROWD_LEAST, 150), 12, 4);
    return board_labels(&on);
}
