#include "oracle/topics/route/route.h"

// A program that rounds cannot order distances that are within its tolerance, so with
// any_tie it may pick any of them. The rest of its answer must fit the one it picked.
static bool fits_some_tie(const survey *all, const json_t *actual, const rules *rules) {
    bool fits = false;
    for (size_t i = 0; i < all->segments && !fits; i++) {
        size_t mark = exact_mark();
        if (compare_numbers(all->dist2[all->first], all->dist2[i], rules)) {
            json_t *tied = route_answer_on(all->route, i, all->point);
            fits = compare_fields(tied, actual, rules);
            json_decref(tied);
        }
        exact_release(mark);
    }
    return fits;
}

static void blame_tie_rule(const survey *all, size_t winner, const json_t *segment,
                           text *why) {
    json_int_t named = json_is_integer(segment) ? json_integer_value(segment) : -1;
    if (named < 0 || (uint64_t)named >= all->segments || (size_t)named == winner)
        return;
    if (q_equal(all->dist2[named], all->dist2[winner]))
        text_printf(why,
                    "Segment %zu is just as near, but a tie goes to the %s segment.",
                    (size_t)named, winner == all->first ? "lowest" : "highest");
}

bool route_compare(const json_t *question, const json_t *expected, const json_t *actual,
                   const rules *rules, text *why) {
    if (compare_fields(expected, actual, rules))
        return true;
    survey all = survey_question(question);
    bool right = rules->any_tie && fits_some_tie(&all, actual, rules);
    if (!rules->any_tie)
        blame_tie_rule(&all, survey_winner(&all, question),
                       json_object_get(actual, "segment"), why);
    survey_free(&all);
    return right;
}
