// A point lies in one of five places on each axis, and a class is some pairs of them.
#include "oracle/topics/rect/rect.h"

typedef enum { BEFORE, AT_LOW, BETWEEN, AT_HIGH, AFTER, PLACES } place;

typedef struct {
    int64_t low, high, value;
} axis_case;

static interval span_of(const json_t *question, size_t axis) {
    return rect_interval(json_object_get(question, "rect"), axis);
}

static place place_of(const json_t *question, size_t axis) {
    interval span = span_of(question, axis);
    exact value = q_item(json_object_get(question, "point"), axis);
    return (place)(BETWEEN + q_compare(value, span.low) + q_compare(value, span.high));
}

static bool is_degenerate(const json_t *question) {
    interval x = span_of(question, 0), y = span_of(question, 1);
    return q_equal(x.low, x.high) || q_equal(y.low, y.high);
}

static bool is_solid(const json_t *question) {
    return !is_degenerate(question);
}

// On how many axes the point is in this place; -1 for a rectangle with no area.
static int count(const json_t *question, place wanted) {
    if (is_degenerate(question))
        return -1;
    return (place_of(question, 0) == wanted) + (place_of(question, 1) == wanted);
}

static bool is_inside(const json_t *question) {
    return count(question, BETWEEN) == 2;
}

static bool is_outside(const json_t *question) {
    return count(question, BEFORE) + count(question, AFTER) > 0;
}

static bool is_low_edge(const json_t *question) {
    return count(question, BETWEEN) == 1 && count(question, AT_LOW) == 1;
}

static bool is_high_edge(const json_t *question) {
    return count(question, BETWEEN) == 1 && count(question, AT_HIGH) == 1;
}

static bool is_corner(const json_t *question) {
    return count(question, AT_LOW) + count(question, AT_HIGH) == 2;
}

static bool is_extreme(const json_t *question) {
    exact x = span_of(question, 0).high, y = span_of(question, 1).high;
    return is_solid(question) && q_less(q_int(1 << 30), q_max(q_abs(x), q_abs(y)));
}

// A value that is off the ends is only one off, half of the time.
static axis_case put(rng *rng, int64_t low, int64_t high, int64_t reach, place where) {
    int64_t least[] = {-reach, low, low + 1, high, high + 1};
    int64_t most[] = {low - 1, low, high - 1, high, reach};
    bool at_most = where == BEFORE || (where == BETWEEN && rng_bool(rng));
    if (rng_bool(rng))
        return (axis_case){low, high, at_most ? most[where] : least[where]};
    return (axis_case){low, high, rng_between(rng, least[where], most[where])};
}

static axis_case solid_axis(rng *rng, int64_t reach, place where) {
    int64_t low = rng_between(rng, 1 - reach, reach - 3);
    return put(rng, low, rng_between(rng, low + 2, reach - 1), reach, where);
}

// Every other case has its axes exchanged.
static json_t *question_of(const rng *rng, axis_case first, axis_case second) {
    axis_case x = rng->index % 2 ? second : first, y = rng->index % 2 ? first : second;
    return json_pack("{s[IIII]s[II]}", "rect", (json_int_t)x.low, (json_int_t)y.low,
                     (json_int_t)x.high, (json_int_t)y.high, "point",
                     (json_int_t)x.value, (json_int_t)y.value);
}

static json_t *make(rng *rng, place first, place second) {
    int64_t reach = rng_bound(rng);
    axis_case one = solid_axis(rng, reach, first);
    return question_of(rng, one, solid_axis(rng, reach, second));
}

static json_t *make_inside(rng *rng) {
    return make(rng, BETWEEN, BETWEEN);
}

static json_t *make_outside(rng *rng) {
    return make(rng, rng->index & 2 ? BEFORE : AFTER, (place)(rng->index / 4 % PLACES));
}

static json_t *make_low_edge(rng *rng) {
    return make(rng, AT_LOW, BETWEEN);
}

static json_t *make_high_edge(rng *rng) {
    return make(rng, AT_HIGH, BETWEEN);
}

static json_t *make_corner(rng *rng) {
    return make(rng, rng->index & 2 ? AT_LOW : AT_HIGH,
                rng->index & 4 ? AT_LOW : AT_HIGH);
}

static json_t *make_degenerate(rng *rng) {
    int64_t reach = rng_bound(rng), at = rng_between(rng, 1 - reach, reach - 1);
    axis_case flat = {at, at, at + (int64_t)(rng->index / 2 % 3) - 1};
    place where = (place)rng_below(rng, PLACES);
    return question_of(rng, flat,
                       rng_bool(rng) ? solid_axis(rng, reach, where)
                                     : (axis_case){at, at, at});
}

static json_t *make_extreme(rng *rng) {
    static const int64_t top = INT32_MAX, bottom = INT32_MIN;
    const axis_case ends[] = {
        {bottom, top, top},      {bottom, top, bottom},
        {bottom, top - 1, top},  {bottom + 1, top, bottom},
        {top - 2, top, top - 1}, {bottom, bottom + 2, bottom + 1},
        {top - 2, top, bottom},  {bottom, bottom + 2, top},
    };
    return question_of(rng, ends[rng->index / 2 % COUNT_OF(ends)],
                       solid_axis(rng, rng_bound(rng), BETWEEN));
}

static json_t *make_random(rng *rng) {
    place first = (place)rng_below(rng, PLACES);
    return make(rng, first, (place)rng_below(rng, PLACES));
}

const case_class rect_contains_classes[] = {
    {"inside", "The point is inside, off every edge.", make_inside, is_inside, 0},
    {"outside", "The point is outside, often by one.", make_outside, is_outside, 0},
    {"low-edge", "The point is on the edge at x1 or y1.", make_low_edge, is_low_edge,
     0},
    {"high-edge", "The point is on the edge at x2 or y2.", make_high_edge, is_high_edge,
     0},
    {"corner", "The point is a corner.", make_corner, is_corner, 0},
    {"degenerate", "The rectangle has no width or no height.", make_degenerate,
     is_degenerate, 0},
    {"extreme", "Coordinates lie at the ends of int32_t.", make_extreme, is_extreme,
     NO_LIMIT},
    {"random", "Any point, and any rectangle with area.", make_random, is_solid, 0},
    {0},
};
