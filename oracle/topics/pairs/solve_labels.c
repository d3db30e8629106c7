// Each place is tested against every label placed before it. Nothing is cut to a range.
#include <stdlib.h>

#include "oracle/topics/pairs/pairs.h"

enum { MOST_EXPLAINED = 10 };

const char *const place_names[NOWHERE] = {"NE", "NW", "SE", "SW"};

static interval reach_from(exact at, exact size, bool backwards) {
    return backwards ? (interval){q_sub(at, size), at}
                     : (interval){at, q_add(at, size)};
}

box label_box(const json_t *label, size_t place) {
    const char *name = place_names[place];
    return (box){reach_from(q_item(label, 0), q_item(label, 2), name[1] == 'W'),
                 reach_from(q_item(label, 1), q_item(label, 3), name[0] == 'S')};
}

static bool touches_any(box wanted, const box *placed, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (boxes_touch(wanted, placed[i]))
            return true;
    return false;
}

static size_t *first_places(const json_t *labels, size_t count) {
    size_t *places = must_alloc(count, sizeof *places);
    box *placed = must_alloc(count, sizeof *placed);
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        for (places[i] = NE; places[i] < NOWHERE; places[i]++) {
            size_t mark = exact_mark();
            box wanted = label_box(json_array_get(labels, i), places[i]);
            if (!touches_any(wanted, placed, taken)) {
                placed[taken++] = wanted;
                break;
            }
            exact_release(mark);
        }
    }
    free(placed);
    return places;
}

size_t *labels_places(const json_t *labels) {
    return first_places(labels, json_array_size(labels));
}

size_t labels_blocker(const json_t *labels, const size_t *places, size_t index,
                      size_t place) {
    box wanted = label_box(json_array_get(labels, index), place);
    for (size_t i = 0; i < index; i++)
        if (places[i] != NOWHERE &&
            boxes_touch(wanted, label_box(json_array_get(labels, i), places[i])))
            return i;
    return index;
}

json_t *labels_solve(const json_t *question) {
    const json_t *labels = json_object_get(question, "labels");
    size_t *places = labels_places(labels);
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(labels); i++)
        json_array_append_new(names, places[i] == NOWHERE
                                         ? json_null()
                                         : json_string(place_names[places[i]]));
    labels_certify(labels, names);
    free(places);
    return json_pack("{so}", "places", names);
}

static void explain_label(const json_t *labels, const size_t *places, size_t index,
                          working *steps) {
    text tries = {0};
    for (size_t place = NE; place < places[index]; place++)
        text_printf(&tries, "%s meets %zu, ", place_names[place],
                    labels_blocker(labels, places, index, place));
    char *field = must_format("places.%zu", index);
    if (places[index] == NOWHERE)
        working_step(steps, field, "label %zu: %sso none", index, text_string(&tries));
    else
        working_step(steps, field, "label %zu: %s%s is free", index,
                     text_string(&tries), place_names[places[index]]);
    free(field);
    text_free(&tries);
}

void labels_explain(const json_t *question, working *steps) {
    const json_t *labels = json_object_get(question, "labels");
    size_t count = json_array_size(labels);
    size_t shown = count < MOST_EXPLAINED ? count : MOST_EXPLAINED;
    size_t *places = first_places(labels, shown);
    for (size_t i = 0; i < shown; i++)
        explain_label(labels, places, i, steps);
    if (count == 0)
        working_step(steps, "places", "there are no labels to place");
    if (shown < count)
        working_step(steps, "places", "and so on, for all %zu labels", count);
    free(places);
}
