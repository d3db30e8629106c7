#include "oracle/topics/rect/generate.h"

#include "common/memory.h"

enum { FIRST_AT_THE_LIMITS = 12, LIMIT_VARIANTS = 11 };

// Which of four ascending marks are a's two ends and then b's.
typedef struct {
    size_t ends[4];
} layout;

static const layout APART = {{0, 1, 2, 3}}, TOUCHING = {{0, 1, 1, 2}},
                    STAGGERED = {{0, 2, 1, 3}}, AROUND = {{0, 3, 1, 2}},
                    WITHIN = {{1, 2, 0, 3}}, SAME = {{0, 1, 0, 1}};

// The first four have b within a; all of them share a length.
static const layout sharing[] = {{{0, 3, 1, 2}}, {{0, 2, 0, 1}}, {{0, 2, 1, 2}},
                                 {{0, 1, 0, 1}}, {{0, 2, 1, 3}}, {{1, 2, 0, 3}},
                                 {{0, 1, 0, 2}}};
// At least one of the intervals is a single value.
static const layout flat[] = {{{1, 1, 0, 2}}, {{0, 0, 0, 1}}, {{0, 0, 1, 2}},
                              {{0, 0, 0, 0}}, {{0, 0, 1, 1}}, {{0, 2, 1, 1}}};

typedef struct {
    int64_t at[4];
} marks;

static marks random_marks(rng *rng, int64_t reach) {
    int64_t step = rng_between(rng, 1, reach / 2);
    marks made = {{0}};
    for (size_t i = 1; i < 4; i++)
        made.at[i] = made.at[i - 1] + rng_between(rng, 1, step);
    int64_t start = rng_between(rng, -reach, reach - made.at[3]);
    for (size_t i = 0; i < 4; i++)
        made.at[i] += start;
    return made;
}

static marks lay(layout how, marks on) {
    return (marks){{on.at[how.ends[0]], on.at[how.ends[1]], on.at[how.ends[2]],
                    on.at[how.ends[3]]}};
}

// -1 - v maps the range of int32_t onto itself, but may step one past a limit.
static marks mirrored(marks ends) {
    return (marks){
        {-1 - ends.at[1], -1 - ends.at[0], -1 - ends.at[3], -1 - ends.at[2]}};
}

// The case's index picks one of the 16 ways to mirror, transpose and exchange the pair.
static json_t *oriented(const rng *rng, marks first, marks second) {
    first = rng->index & 1 ? mirrored(first) : first;
    second = rng->index & 2 ? mirrored(second) : second;
    marks x = rng->index & 4 ? second : first, y = rng->index & 4 ? first : second;
    json_t *question = json_object();
    for (size_t i = 0; i < 2; i++) {
        size_t low = (i == 0) == !(rng->index & 8) ? 0 : 2;
        json_object_set_new(question, i ? "b" : "a",
                            json_pack("[IIII]", (json_int_t)x.at[low],
                                      (json_int_t)y.at[low], (json_int_t)x.at[low + 1],
                                      (json_int_t)y.at[low + 1]));
    }
    return question;
}

static json_t *pair(rng *rng, layout first, layout second) {
    int64_t reach = rng_bound(rng);
    marks x = random_marks(rng, reach);
    marks y = random_marks(rng, reach);
    return oriented(rng, lay(first, x), lay(second, y));
}

static layout any_sharing(rng *rng) {
    return sharing[rng_below(rng, COUNT_OF(sharing))];
}

static layout any_solid(rng *rng) {
    size_t choice = rng_below(rng, 5);
    return choice == 0 ? APART : choice == 1 ? TOUCHING : any_sharing(rng);
}

json_t *rect_make_apart(rng *rng) {
    return pair(rng, APART, APART);
}

json_t *rect_make_apart_one_axis(rng *rng) {
    layout other = rng_below(rng, 6) ? any_sharing(rng) : TOUCHING;
    return pair(rng, APART, other);
}

json_t *rect_make_gap_of_one(rng *rng) {
    int64_t reach = rng_bound(rng);
    marks x = random_marks(rng, reach);
    marks y = random_marks(rng, reach);
    x.at[2] = x.at[1] + 1;
    return oriented(rng, lay(APART, x), lay(any_sharing(rng), y));
}

json_t *rect_make_corner_touch(rng *rng) {
    return pair(rng, TOUCHING, TOUCHING);
}

json_t *rect_make_edge_touch(rng *rng) {
    layout other = any_sharing(rng);
    return pair(rng, TOUCHING, other);
}

json_t *rect_make_corner_inside(rng *rng) {
    return pair(rng, STAGGERED, STAGGERED);
}

json_t *rect_make_cross(rng *rng) {
    return pair(rng, AROUND, WITHIN);
}

// Every other run of orientations lies strictly inside, and the rest may share edges.
json_t *rect_make_contained(rng *rng) {
    if (rng->index / 16 % 2 == 0)
        return pair(rng, AROUND, AROUND);
    layout first = sharing[rng_below(rng, 3)];
    layout second = sharing[rng_below(rng, 4)];
    return pair(rng, first, second);
}

json_t *rect_make_identical(rng *rng) {
    return pair(rng, SAME, SAME);
}

json_t *rect_make_degenerate(rng *rng) {
    layout second =
        rng_bool(rng) ? flat[rng_below(rng, COUNT_OF(flat))] : any_solid(rng);
    return pair(rng, flat[rng->index % COUNT_OF(flat)], second);
}

// The pair touches, or misses or overlaps by one, so that a lost half decides.
json_t *rect_make_odd_size(rng *rng) {
    int64_t reach = rng_bound(rng);
    int64_t edge = rng_between(rng, 2 - reach / 2, reach / 2 - 2);
    int64_t first = rng_between(rng, 1, reach / 2) | 1;
    int64_t second = rng_between(rng, 1, reach / 2) | (rng->index % 5 != 0);
    int64_t start = edge + (int64_t)(rng->index % 3) - 1;
    marks x = {{edge - first, edge, start, start + second}};
    marks y = random_marks(rng, reach);
    return oriented(rng, x, lay(any_sharing(rng), y));
}

// All marks near the top of what the limit allows, or near both ends of it.
static marks far_marks(rng *rng) {
    size_t low_count = rng_below(rng, 4);
    int64_t step = rng_bool(rng) ? 10 : 100000000;
    marks made;
    int64_t low = rng->limit > INT32_MAX ? INT32_MIN : -rng->limit, high = -1 - low;
    for (size_t i = 0; i < low_count; low += rng_between(rng, 1, step))
        made.at[i++] = low;
    for (size_t i = 4; i > low_count; high -= rng_between(rng, 1, step))
        made.at[--i] = high;
    return made;
}

// Where arithmetic that is too narrow gives way, which luck would seldom find.
static json_t *at_the_limits(const rng *stream, size_t variant) {
    int64_t high = stream->limit > INT32_MAX ? INT32_MAX : stream->limit;
    int64_t low = stream->limit > INT32_MAX ? INT32_MIN : -high;
    const int64_t half = 1 << 29, root = 1 << 16;
    const marks whole = {{low, high, low, high}}, near = {{0, 2, 1, 3}};
    const marks square = {{high - root, high, low, high}};
    const marks pairs[LIMIT_VARIANTS][2] = {
        {whole, whole},   // an area past 63 bits
        {square, square}, // an area of 2³²
        {{{-half - 1, -half + 1, half - 1, half + 1}},
         near},                                         // doubled centres 2³¹ apart
        {{{high - 2, high - 1, high - 1, high}}, near}, // a touch, a gap and an
        {{{high - 3, high - 2, high - 1, high}}, near}, // overlap of one, at each end
        {{{high - 3, high - 1, high - 2, high}}, near},
        {{{low, low + 1, low + 1, low + 2}}, near},
        {{{low, low + 1, low + 2, low + 3}}, near},
        {{{low, low + 2, low + 1, low + 3}}, near},
        {{{low, high - 1, high - 1, high}}, whole}, // the same with a huge neighbour
        {{{low, low + 1, low + 2, high}}, whole},
    };
    // Each is transposed and exchanged, but not mirrored, which would move it by one.
    return oriented(&(rng){.index = variant % 4 * 4}, pairs[variant / 4][0],
                    pairs[variant / 4][1]);
}

json_t *rect_make_extreme(rng *rng) {
    size_t variant = rng->index - FIRST_AT_THE_LIMITS;
    if (rng->index >= FIRST_AT_THE_LIMITS && variant / 4 < LIMIT_VARIANTS)
        return at_the_limits(rng, variant);
    marks x = far_marks(rng);
    marks y = rng_bool(rng) ? far_marks(rng) : random_marks(rng, LEAST_LIMIT);
    layout first = rng->index % 3 == 0 ? APART : any_solid(rng);
    layout second = any_sharing(rng);
    return oriented(rng, lay(first, x), lay(second, y));
}

json_t *rect_make_random(rng *rng) {
    layout first = any_solid(rng);
    layout second = any_solid(rng);
    return pair(rng, first, second);
}
