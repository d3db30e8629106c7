// What puts a question with a heading in each of its classes.
#include "oracle/topics/route/classes.h"

typedef bool (*heading_test)(const survey *all, tie_rule rule);

static bool headed(const json_t *question, heading_test test) {
    tie_rule rule = {.heading = json_object_get(question, "heading")};
    if (!rule.heading)
        return false;
    survey all = survey_question(question);
    bool holds = test(&all, rule);
    survey_free(&all);
    return holds;
}

static int sign_at(const survey *all, tie_rule rule, size_t segment) {
    return heading_sign(all->route, segment, rule.heading);
}

static bool turns_the_tie(const survey *all, tie_rule rule) {
    return sign_at(all, rule, all->first) < 0 && survey_winner(all, rule) != all->first;
}

static bool keeps_the_tie(const survey *all, tie_rule rule) {
    return sign_at(all, rule, all->first) > 0 && all->last != all->first;
}

static bool crosses_a_tie(const survey *all, tie_rule rule) {
    return all->last != all->first &&
           (sign_at(all, rule, all->first) == 0 || sign_at(all, rule, all->last) == 0);
}

static bool suits_only_losers(const survey *all, tie_rule rule) {
    bool suits = false;
    for (size_t i = 0; i < all->segments; i++)
        suits |= sign_at(all, rule, i) > 0;
    return suits && sign_at(all, rule, survey_winner(all, rule)) < 0;
}

static bool passes_over_a_rest(const survey *all, tie_rule rule) {
    return v_equal(v_item(all->route, all->first),
                   v_item(all->route, all->first + 1)) &&
           survey_winner(all, rule) != all->first;
}

bool route_is_heading_back(const json_t *question) {
    return headed(question, turns_the_tie);
}

bool route_is_heading_out(const json_t *question) {
    return headed(question, keeps_the_tie);
}

bool route_is_heading_across(const json_t *question) {
    return headed(question, crosses_a_tie);
}

bool route_is_heading_against(const json_t *question) {
    return headed(question, suits_only_losers);
}

bool route_is_heading_at_rest(const json_t *question) {
    return headed(question, passes_over_a_rest);
}
