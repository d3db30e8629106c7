// Changing one number breaks a touch or a shared line. These moves keep them.
#include "oracle/topics/segment/generate.h"
#include "oracle/topics/segment/segment.h"

// Ends that coincide move together.
static void offer_moved(const ivec ends[4], size_t which, ivec to, json_t *candidates) {
    ivec moved[4];
    for (size_t i = 0; i < 4; i++)
        moved[i] = ivec_equal(ends[i], ends[which]) ? to : ends[i];
    if (!ivec_equal(ends[which], to))
        json_array_append_new(candidates, segment_question(moved));
}

// Replaces each coordinate by its rank. That keeps every order and equality on each
// axis, and so the way that two segments on one line overlap.
static void offer_ranks(const ivec ends[4], json_t *candidates) {
    ivec ranks[4] = {{0}};
    for (size_t i = 0; i < 4; i++) {
        for (size_t j = 0; j < 4; j++) {
            ranks[i].x += ends[j].x < ends[i].x;
            ranks[i].y += ends[j].y < ends[i].y;
        }
    }
    json_array_append_new(candidates, segment_question(ranks));
}

static int64_t sign_of(int64_t value) {
    return (value > 0) - (value < 0);
}

// Keeps only each end's direction from one of them, and so a touch at that end.
static void offer_directions(const ivec ends[4], size_t centre, json_t *candidates) {
    ivec signs[4];
    for (size_t i = 0; i < 4; i++)
        signs[i] = (ivec){sign_of(ends[i].x - ends[centre].x),
                          sign_of(ends[i].y - ends[centre].y)};
    json_array_append_new(candidates, segment_question(signs));
}

void segment_shrink(const json_t *question, json_t *candidates) {
    ivec ends[4];
    segment_ends(question, ends);
    offer_ranks(ends, candidates);
    for (size_t i = 0; i < 4; i++) {
        offer_directions(ends, i, candidates);
        offer_moved(ends, i, (ivec){ends[i].x / 2, ends[i].y / 2}, candidates);
    }
}
