// The certificate of a winner. Each candidate has its own, in geometry/projection.c.
#include "oracle/topics/route/solve.h"

void route_certify_ties(const survey *all) {
    for (size_t i = 0; i < all->segments; i++) {
        int order = q_compare(all->dist2[i], all->dist2[all->first]);
        certify(order >= 0, "no segment is nearer than the winner");
        certify(order > 0 || (all->first <= i && i <= all->last),
                "every tie lies between the first and the last");
        certify(order == 0 || i != all->last, "the last tie is as near as the first");
    }
}

void route_certify_winner(const survey *all, tie_rule rule, size_t winner) {
    certify(survey_ties(all, winner), "the winner is one of the nearest");
    bool winner_agrees = heading_sign(all->route, winner, rule.heading) > 0;
    for (size_t i = all->first; i <= all->last; i++) {
        if (!survey_ties(all, i))
            continue;
        bool agrees = heading_sign(all->route, i, rule.heading) > 0;
        certify(winner_agrees || !agrees, "no tie suits the heading better");
        certify(agrees != winner_agrees || (rule.highest ? i <= winner : i >= winner),
                "of equal ties, the winner has the preferred number");
    }
}
