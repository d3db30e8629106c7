#include <stdio.h>

#include "oracle/geometry/format.h"
#include "oracle/topics/route/route.h"

enum { MOST_ROWS = 10, MOST_TIES = 4 };

// What a line settles: the answer's own field, or that of one of its candidates.
static phrase path(const char *within, const char *field) {
    phrase said;
    (void)snprintf(said.text, sizeof said.text, "%s%s", within, field);
    return said;
}

static const char *clamp_reason(exact raw) {
    if (q_sign(raw) < 0)
        return "clamped: raw is before the start";
    return q_less(q_int(1), raw) ? "clamped: raw is past the end" : "no clamp needed";
}

static void explain_segment(const survey *all, size_t segment, const char *within,
                            working *steps) {
    vector a = v_item(all->route, segment);
    vector d = v_sub(v_item(all->route, segment + 1), a);
    candidate found = candidate_on(all->route, segment, all->point);
    phrase raw = path(within, "raw");
    phrase t = path(within, "t");
    phrase point = path(within, "point");
    phrase dist2 = path(within, "dist2");
    working_step(steps, "", "a = %s, d = %s", phrase_point(a).text,
                 phrase_point(d).text);
    if (q_sign(v_dot(d, d)) == 0)
        working_step(steps, raw.text, "raw = 0, because the segment has no length");
    else
        working_step(steps, raw.text, "raw = (p − a)·d / d·d = %s / %s",
                     q_text(v_dot(v_sub(all->point, a), d)), q_text(v_dot(d, d)));
    working_step(steps, t.text, "t = %s (%s)", q_text(found.t),
                 clamp_reason(found.raw));
    working_point(steps, point.text, "point = a + t·d", found.point);
    working_step(steps, dist2.text, "dist2 = %s", q_text(found.dist2));
}

// Rows from `from` on. With `settle`, each settles its item of `candidates`.
static void explain_table(const survey *all, size_t from, bool settle, working *steps) {
    size_t to = all->segments - from > MOST_ROWS ? from + MOST_ROWS : all->segments;
    working_step(steps, "", "segment\traw\tt\tpoint\tdist2");
    for (size_t i = from; i < to; i++) {
        candidate found = candidate_on(all->route, i, all->point);
        phrase fields = {""};
        if (settle)
            (void)snprintf(fields.text, sizeof fields.text, "candidates.%zu", i);
        working_step(steps, fields.text, "%zu\t%s\t%s\t%s\t%s", i,
                     phrase_number(found.raw).text, phrase_number(found.t).text,
                     phrase_point(found.point).text, phrase_number(found.dist2).text);
    }
    if (to - from < all->segments)
        working_step(steps, settle ? "candidates" : "", "(%zu of the %zu segments)",
                     to - from, all->segments);
}

static void explain_heading(const survey *all, tie_rule rule, size_t winner,
                            working *steps) {
    size_t shown = 0;
    for (size_t i = all->first; i <= all->last; i++) {
        if (!survey_ties(all, i) || (shown++ >= MOST_TIES && i != winner))
            continue;
        vector d = v_sub(v_item(all->route, i + 1), v_item(all->route, i));
        working_step(steps, "",
                     "Segment %zu is among the nearest, with d·heading = %s.", i,
                     q_text(v_dot(d, v_read(rule.heading))));
    }
    working_step(steps, "segment",
                 heading_sign(all->route, winner, rule.heading) > 0
                     ? "Of those that run with the heading, the %s wins: %zu."
                     : "None runs with the heading, so the %s wins: %zu.",
                 rule.highest ? "highest" : "lowest", winner);
}

static void explain_choice(const survey *all, tie_rule rule, size_t winner,
                           working *steps) {
    if (all->first != all->last && rule.heading) {
        explain_heading(all, rule, winner, steps);
        return;
    }
    if (all->first != all->last) {
        working_step(steps, "segment",
                     "Segments %zu and %zu tie, and the %s wins: %zu.", all->first,
                     all->last, winner == all->first ? "lowest" : "highest", winner);
        return;
    }
    size_t second = survey_runner_up(all);
    working_step(steps, "segment",
                 "Segment %zu wins: its dist2 is %s below segment %zu's.", winner,
                 phrase_number(q_sub(all->dist2[second], all->dist2[winner])).text,
                 second);
}

void route_explain_closest(const json_t *question, working *steps) {
    survey all = survey_question(question);
    tie_rule rule = tie_rule_of(question);
    size_t winner = survey_winner(&all, rule);
    if (all.segments == 1) {
        working_step(steps, "segment", "The only segment is segment 0.");
    } else {
        explain_table(&all, winner < MOST_ROWS ? 0 : winner - MOST_ROWS / 2, false,
                      steps);
        explain_choice(&all, rule, winner, steps);
    }
    explain_segment(&all, winner, "", steps);
    survey_free(&all);
}

void route_explain_candidates(const json_t *question, working *steps) {
    survey all = survey_question(question);
    if (all.segments == 1)
        explain_segment(&all, 0, "candidates.0.", steps);
    else
        explain_table(&all, 0, true, steps);
    survey_free(&all);
}
