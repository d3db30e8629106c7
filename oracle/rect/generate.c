#include "oracle/rect/generate.h"

#include "base/memory.h"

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

static marks roll_marks(dice *dice, int64_t reach) {
    int64_t step = dice_between(dice, 1, reach / 2);
    marks made = {{0}};
    for (size_t i = 1; i < 4; i++)
        made.at[i] = made.at[i - 1] + dice_between(dice, 1, step);
    int64_t start = dice_between(dice, -reach, reach - made.at[3]);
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
static json_t *oriented(const dice *dice, marks first, marks second) {
    first = dice->index & 1 ? mirrored(first) : first;
    second = dice->index & 2 ? mirrored(second) : second;
    marks x = dice->index & 4 ? second : first, y = dice->index & 4 ? first : second;
    json_t *question = json_object();
    for (size_t i = 0; i < 2; i++) {
        size_t low = (i == 0) == !(dice->index & 8) ? 0 : 2;
        json_object_set_new(question, i ? "b" : "a",
                            json_pack("[IIII]", (json_int_t)x.at[low],
                                      (json_int_t)y.at[low], (json_int_t)x.at[low + 1],
                                      (json_int_t)y.at[low + 1]));
    }
    return question;
}

static json_t *pair(dice *dice, layout first, layout second) {
    int64_t reach = dice_reach(dice);
    marks x = roll_marks(dice, reach);
    marks y = roll_marks(dice, reach);
    return oriented(dice, lay(first, x), lay(second, y));
}

static layout any_sharing(dice *dice) {
    return sharing[dice_below(dice, COUNT_OF(sharing))];
}

static layout any_solid(dice *dice) {
    size_t choice = dice_below(dice, 5);
    return choice == 0 ? APART : choice == 1 ? TOUCHING : any_sharing(dice);
}

json_t *rect_make_apart(dice *dice) {
    return pair(dice, APART, APART);
}

json_t *rect_make_apart_one_axis(dice *dice) {
    layout other = dice_below(dice, 6) ? any_sharing(dice) : TOUCHING;
    return pair(dice, APART, other);
}

json_t *rect_make_gap_of_one(dice *dice) {
    int64_t reach = dice_reach(dice);
    marks x = roll_marks(dice, reach);
    marks y = roll_marks(dice, reach);
    x.at[2] = x.at[1] + 1;
    return oriented(dice, lay(APART, x), lay(any_sharing(dice), y));
}

json_t *rect_make_corner_touch(dice *dice) {
    return pair(dice, TOUCHING, TOUCHING);
}

json_t *rect_make_edge_touch(dice *dice) {
    layout other = any_sharing(dice);
    return pair(dice, TOUCHING, other);
}

json_t *rect_make_corner_inside(dice *dice) {
    return pair(dice, STAGGERED, STAGGERED);
}

json_t *rect_make_cross(dice *dice) {
    return pair(dice, AROUND, WITHIN);
}

// Every other run of orientations lies strictly inside, and the rest may share edges.
json_t *rect_make_contained(dice *dice) {
    if (dice->index / 16 % 2 == 0)
        return pair(dice, AROUND, AROUND);
    layout first = sharing[dice_below(dice, 3)];
    layout second = sharing[dice_below(dice, 4)];
    return pair(dice, first, second);
}

json_t *rect_make_identical(dice *dice) {
    return pair(dice, SAME, SAME);
}

json_t *rect_make_degenerate(dice *dice) {
    layout second =
        dice_flip(dice) ? flat[dice_below(dice, COUNT_OF(flat))] : any_solid(dice);
    return pair(dice, flat[dice->index % COUNT_OF(flat)], second);
}

// The pair touches, or misses or overlaps by one, so that a lost half decides.
json_t *rect_make_odd_size(dice *dice) {
    int64_t reach = dice_reach(dice);
    int64_t edge = dice_between(dice, 2 - reach / 2, reach / 2 - 2);
    int64_t first = dice_between(dice, 1, reach / 2) | 1;
    int64_t second = dice_between(dice, 1, reach / 2) | (dice->index % 5 != 0);
    int64_t start = edge + (int64_t)(dice->index % 3) - 1;
    marks x = {{edge - first, edge, start, start + second}};
    marks y = roll_marks(dice, reach);
    return oriented(dice, x, lay(any_sharing(dice), y));
}

// All marks near the top of what the limit allows, or near both ends of it.
static marks far_marks(dice *dice) {
    size_t low_count = dice_below(dice, 4);
    int64_t step = dice_flip(dice) ? 10 : 100000000;
    marks made;
    int64_t low = dice->limit > INT32_MAX ? INT32_MIN : -dice->limit, high = -1 - low;
    for (size_t i = 0; i < low_count; low += dice_between(dice, 1, step))
        made.at[i++] = low;
    for (size_t i = 4; i > low_count; high -= dice_between(dice, 1, step))
        made.at[--i] = high;
    return made;
}

json_t *rect_make_extreme(dice *dice) {
    marks x = far_marks(dice);
    marks y = dice_flip(dice) ? far_marks(dice) : roll_marks(dice, LEAST_LIMIT);
    layout first = dice->index % 3 == 0 ? APART : any_solid(dice);
    layout second = any_sharing(dice);
    return oriented(dice, lay(first, x), lay(second, y));
}

json_t *rect_make_random(dice *dice) {
    layout first = any_solid(dice);
    layout second = any_solid(dice);
    return pair(dice, first, second);
}
