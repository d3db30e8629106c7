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

static void blame_tie_rule(const survey *all, tie_rule rule, const json_t *segment,
                           text *why) {
    size_t winner = survey_winner(all, rule);
    // A negative number wraps round, and is refused with those that are too large.
    uint64_t named =
        json_is_integer(segment) ? (uint64_t)json_integer_value(segment) : winner;
    if (named >= all->segments || named == winner || !survey_ties(all, named))
        return;
    text_printf(why, "Segment %zu is just as near, but ", (size_t)named);
    if (heading_sign(all->route, winner, rule.heading) > 0 &&
        heading_sign(all->route, named, rule.heading) <= 0)
        text_add(why, "it does not run with the heading.");
    else
        text_printf(why, "a tie goes to the %s segment.",
                    rule.highest ? "highest" : "lowest");
}

bool route_compare(const json_t *question, const json_t *expected, const json_t *actual,
                   const rules *rules, text *why) {
    if (compare_fields(expected, actual, rules))
        return true;
    survey all = survey_question(question);
    bool right = rules->any_tie && fits_some_tie(&all, actual, rules);
    if (!rules->any_tie)
        blame_tie_rule(&all, tie_rule_of(question), json_object_get(actual, "segment"),
                       why);
    survey_free(&all);
    return right;
}
