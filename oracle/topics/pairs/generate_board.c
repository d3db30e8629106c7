#include "oracle/topics/pairs/generate_board.h"

#include "oracle/core/op.h"

int64_t board_random(board *on, int64_t least, int64_t most) {
    return rng_between(on->rng, least, most);
}

void board_put(board *on, piece added) {
    certify(on->count < BOARD_MOST, "a case fits on its board");
    on->pieces[on->count++] = added;
}

piece board_any(board *on, int64_t widest, int64_t highest) {
    piece made;
    made.width = board_random(on, 1, widest);
    made.height = board_random(on, 1, highest);
    made.x = board_random(on, 0, on->side - made.width);
    made.y = board_random(on, 0, on->side - made.height);
    return made;
}

void board_scatter(board *on, int64_t count, int64_t widest, int64_t highest) {
    for (int64_t i = 0; i < count; i++)
        board_put(on, board_any(on, widest, highest));
}

void board_transpose(board *on) {
    for (size_t i = 0; i < on->count; i++) {
        piece was = on->pieces[i];
        on->pieces[i] = (piece){was.y, was.x, was.height, was.width};
    }
}

void board_flatten(board *on) {
    for (size_t i = 0; i < on->count; i++) {
        int64_t flat = board_random(on, i == 0, 3);
        on->pieces[i].width = flat & 1 ? 0 : on->pieces[i].width;
        on->pieces[i].height = flat & 2 ? 0 : on->pieces[i].height;
    }
}

// Half the cases keep their size, so that gaps of one survive. Under a limit, two cases
// in seven lie against its ends.
static void magnify_and_move(board *on) {
    int64_t reach = rng_bound(on->rng);
    reach = 2 * reach < on->side ? (on->side + 1) / 2 : reach;
    int64_t largest = reach / on->side;
    int64_t scale = largest > 1 && rng_bool(on->rng) ? board_random(on, 1, largest) : 1;
    int64_t left = board_random(on, -reach, reach - scale * on->side);
    int64_t bottom = board_random(on, -reach, reach - scale * on->side);
    int64_t limit = on->rng->limit;
    if (limit <= INT32_MAX && on->rng->index % 7 >= 5)
        left = bottom = on->rng->index % 7 == 5 ? -limit : limit - scale * on->side;
    for (size_t i = 0; i < on->count; i++) {
        piece was = on->pieces[i];
        on->pieces[i] = (piece){left + scale * was.x, bottom + scale * was.y,
                                scale * was.width, scale * was.height};
    }
}

static json_t *four(json_int_t a, json_int_t b, json_int_t c, json_int_t d) {
    return json_pack("[IIII]", a, b, c, d);
}

json_t *board_rects(board *on) {
    for (size_t i = 0; i < on->count && on->rng->index % 2; i++) {
        piece *one = &on->pieces[i];
        one->x = on->side - one->x - one->width;
        one->y = on->side - one->y - one->height;
    }
    magnify_and_move(on);
    json_t *rects = json_array();
    for (const piece *at = on->pieces; at < on->pieces + on->count; at++)
        json_array_append_new(
            rects, four(at->x, at->y, at->x + at->width, at->y + at->height));
    rng_shuffle(on->rng, rects);
    return json_pack("{so}", "rects", rects);
}

json_t *board_labels(board *on) {
    magnify_and_move(on);
    json_t *labels = json_array();
    for (const piece *at = on->pieces; at < on->pieces + on->count; at++)
        json_array_append_new(labels, four(at->x, at->y, at->width, at->height));
    return json_pack("{so}", "labels", labels);
}

int64_t random_far(rng *rng) {
    int64_t inset = rng_between(rng, 0, rng_below(rng, 4) ? 3 : 1000000000);
    size_t where = rng_below(rng, 5);
    return where < 2 ? INT32_MIN + inset : where < 4 ? INT32_MAX - inset : inset - 2;
}
