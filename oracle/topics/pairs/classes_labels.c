// What makes a list of labels belong to each class.
#include <stdlib.h>

#include "oracle/topics/pairs/generate.h"
#include "oracle/topics/pairs/pairs.h"

typedef struct {
    const json_t *labels;
    const size_t *places;
    size_t index;
} turn;

static bool some_turn(const json_t *question, bool (*has)(turn)) {
    const json_t *labels = json_object_get(question, "labels");
    size_t *places = labels_places(labels);
    bool found = false;
    for (size_t i = 0; i < json_array_size(labels) && !found; i++)
        found = has((turn){labels, places, i});
    free(places);
    return found;
}

static box place_of(turn at, size_t index, size_t place) {
    return label_box(json_array_get(at.labels, index), place);
}

static bool moves(turn at) {
    return at.places[at.index] != NE;
}

static bool goes_second(turn at) {
    return at.places[at.index] == NW;
}

static bool goes_third(turn at) {
    return at.places[at.index] == SE;
}

static bool goes_fourth(turn at) {
    return at.places[at.index] == SW;
}

static bool goes_nowhere(turn at) {
    return at.places[at.index] == NOWHERE;
}

static bool is_grazed(turn at) {
    int most = -1;
    for (size_t i = 0; i < at.index; i++) {
        if (at.places[i] == NOWHERE)
            continue;
        int contact =
            boxes_contact(place_of(at, at.index, NE), place_of(at, i, at.places[i]));
        most = contact > most ? contact : most;
    }
    return most == 0 || most == 1;
}

static bool takes_vacated(turn at) {
    for (size_t i = 0; i < at.index && !goes_nowhere(at); i++)
        if (boxes_touch(place_of(at, at.index, at.places[at.index]),
                        place_of(at, i, NE)))
            return true;
    return false;
}

static bool repeats_town(turn at) {
    box own = place_of(at, at.index, NE);
    for (size_t i = 0; i < at.index; i++) {
        box other = place_of(at, i, NE);
        if (q_equal(own.x.low, other.x.low) && q_equal(own.y.low, other.y.low))
            return true;
    }
    return false;
}

static bool is_flat(turn at) {
    box own = place_of(at, at.index, NE);
    return boxes_contact(own, own) < 2;
}

static bool sticks_out(turn at) {
    box high = place_of(at, at.index, NE), low = place_of(at, at.index, SW);
    return q_less(q_int(INT32_MAX), q_max(high.x.high, high.y.high)) ||
           q_less(q_min(low.x.low, low.y.low), q_int(INT32_MIN));
}

static bool solid(const json_t *question) {
    return !some_turn(question, is_flat);
}

// Only `degenerate` may shrink to lines and points, which make poor pictures.
#define SOME_TURN(name, has)                                                           \
    static bool name(const json_t *question) {                                         \
        return solid(question) && some_turn(question, has);                            \
    }

SOME_TURN(second, goes_second)
SOME_TURN(third, goes_third)
SOME_TURN(fourth, goes_fourth)
SOME_TURN(left_out, goes_nowhere)
SOME_TURN(grazed, is_grazed)
SOME_TURN(vacated, takes_vacated)
SOME_TURN(same_town, repeats_town)
SOME_TURN(extreme, sticks_out)

static bool degenerate(const json_t *question) {
    return !solid(question);
}

static bool roomy(const json_t *question) {
    return !some_turn(question, moves);
}

static bool crowd(const json_t *question) {
    return json_array_size(json_object_get(question, "labels")) >= LABEL_CROWD_LEAST;
}

const case_class labels_classes[] = {
    {"roomy", "Every label gets its first place.", labels_make_roomy, roomy, 0},
    {"second-place", "A label goes north-west.", labels_make_second, second, 0},
    {"third-place", "A label goes south-east.", labels_make_third, third, 0},
    {"fourth-place", "A label goes south-west.", labels_make_fourth, fourth, 0},
    {"left-out", "All four places of a label are blocked.", labels_make_left_out,
     left_out, 0},
    {"grazed", "A first place is blocked only at an edge or a corner.",
     labels_make_grazed, grazed, 0},
    {"vacated", "A label touches a place that an earlier one tried and did not take.",
     labels_make_vacated, vacated, 0},
    {"same-town", "Two labels have the same town.", labels_make_same_town, same_town,
     0},
    {"degenerate", "Some have no width or no height.", labels_make_degenerate,
     degenerate, 0},
    {"random", "A handful, of any sizes.", labels_make_random, NULL, 0},
    {"extreme", "A place reaches past the range of int32_t.", labels_make_extreme,
     extreme, NO_LIMIT},
    {"crowd", "Dozens, from a heap to a roomy map.", labels_make_crowd, crowd, 100},
    {0},
};
