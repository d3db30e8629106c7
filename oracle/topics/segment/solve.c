#include "oracle/geometry/format.h"
#include "oracle/geometry/projection.h"
#include "oracle/topics/segment/segment.h"

static line_segment segment_read(const json_t *question, const char *name) {
    const json_t *ends = json_object_get(question, name);
    return (line_segment){v_item(ends, 0), v_item(ends, 1)};
}

static bool lies_on(line_segment s, vector at) {
    return q_sign(candidate_between(s.from, s.to, at).dist2) == 0;
}

static void add_suspect(meeting *found, const char *name, vector at) {
    found->suspects[found->suspect_count++] =
        (suspect){name, at, lies_on(found->a, at), lies_on(found->b, at)};
}

// Each line is the points v with normal·v = level. Cramer's rule solves the pair.
static void add_crossing(meeting *found) {
    vector d = segment_direction(found->a);
    vector e = segment_direction(found->b);
    vector m = {d.y, q_neg(d.x)};
    vector n = {e.y, q_neg(e.x)};
    vector levels = {v_dot(m, found->a.from), v_dot(n, found->b.from)};
    vector xs = {m.x, n.x};
    vector ys = {m.y, n.y};
    exact determinant = v_cross(xs, ys);
    if (q_sign(determinant) != 0)
        add_suspect(found, "the lines cross",
                    (vector){q_div(v_cross(levels, ys), determinant),
                             q_div(v_cross(xs, levels), determinant)});
}

bool point_precedes(vector u, vector v) {
    return q_less(u.x, v.x) || (q_equal(u.x, v.x) && q_less(u.y, v.y));
}

static void add_shared(meeting *found, vector at) {
    if (found->shared_count == 0 || point_precedes(at, found->shared[0]))
        found->shared[0] = at;
    if (found->shared_count == 0 || point_precedes(found->shared[1], at))
        found->shared[1] = at;
    found->shared_count = v_equal(found->shared[0], found->shared[1]) ? 1 : 2;
}

meeting meeting_of(const json_t *question) {
    meeting found = {.a = segment_read(question, "a"),
                     .b = segment_read(question, "b")};
    add_suspect(&found, "a starts", found.a.from);
    add_suspect(&found, "a ends", found.a.to);
    add_suspect(&found, "b starts", found.b.from);
    add_suspect(&found, "b ends", found.b.to);
    add_crossing(&found);
    for (size_t i = 0; i < found.suspect_count; i++)
        if (found.suspects[i].on_a && found.suspects[i].on_b)
            add_shared(&found, found.suspects[i].at);
    meeting_certify(&found);
    return found;
}

const char *meeting_contact(const meeting *found) {
    if (found->shared_count == 0)
        return "none";
    return found->shared_count == 1 ? "point" : "segment";
}

json_t *segment_solve(const json_t *question) {
    meeting found = meeting_of(question);
    json_t *points = json_array();
    for (size_t i = 0; i < found.shared_count; i++)
        json_array_append_new(points, v_json(found.shared[i]));
    return json_pack("{ssso}", "contact", meeting_contact(&found), "points", points);
}

void segment_explain(const json_t *question, working *steps) {
    static const char *const verdicts[] = {
        "No suspect is on both", "One spot is on both",
        "Two spots are on both, and so is all between"};
    meeting found = meeting_of(question);
    working_step(steps, "", "suspect\tat\ton a\ton b");
    for (size_t i = 0; i < found.suspect_count; i++) {
        suspect one = found.suspects[i];
        working_step(steps, "", "%s\t%s\t%s\t%s", one.name, phrase_point(one.at).text,
                     one.on_a ? "yes" : "no", one.on_b ? "yes" : "no");
    }
    if (found.suspect_count == END_COUNT)
        working_step(steps, "",
                     "No crossing to try: they are parallel, or one has no length.");
    working_step(steps, found.shared_count ? "contact" : "contact,points",
                 "%s: the contact is %s.", verdicts[found.shared_count],
                 meeting_contact(&found));
    if (found.shared_count == 1)
        working_point(steps, "points", "shared", found.shared[0]);
    if (found.shared_count == 2) {
        working_point(steps, "points.0", "first", found.shared[0]);
        working_point(steps, "points", "last", found.shared[1]);
    }
}
