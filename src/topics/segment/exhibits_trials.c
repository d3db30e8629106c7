#include "src/topics/segment/exhibits_trials.h"

#include <inttypes.h>

#include "oracle/topics/segment/generate.h"
#include "oracle/topics/segment/segment.h"

enum { TRIALS = 900, LAYOUTS = 9, WIDE = 1000, NARROW = 10 };

typedef enum {
    ONE_WAY,
    STRICT_SIDES,
    LINE_NEVER,
    LINE_ALWAYS,
    LINE_STRICT,
    LINE_X_ONLY,
    MISTAKES
} mistake;

static const char *const mistake_names[] = {
    "Tests the sides of only one line", "An end on the line counts as a miss",
    "On one line, they never meet",     "On one line, they always meet",
    "On one line, touching is a miss",  "On one line, only x is compared",
};

static int side(ivec from, ivec to, ivec at) {
    int64_t cross =
        (to.x - from.x) * (at.y - from.y) - (to.y - from.y) * (at.x - from.x);
    return (cross > 0) - (cross < 0);
}

static int order(ivec a, ivec b, mistake planted) {
    int64_t gap = a.x != b.x || planted == LINE_X_ONLY ? a.x - b.x : a.y - b.y;
    return (gap > 0) - (gap < 0);
}

static bool all_before(const ivec early[2], const ivec late[2], mistake planted) {
    for (size_t i = 0; i < 4; i++)
        if (order(early[i / 2], late[i % 2], planted) >= (planted == LINE_STRICT))
            return false;
    return true;
}

// The chapter's method for small coordinates, with one mistake planted in it.
static bool meets(const ivec ends[4], mistake planted) {
    int a_from = side(ends[2], ends[3], ends[0]);
    int a_to = side(ends[2], ends[3], ends[1]);
    int b_sides = side(ends[0], ends[1], ends[2]) * side(ends[0], ends[1], ends[3]);
    if (a_from * a_to > 0 || (b_sides > 0 && planted != ONE_WAY))
        return false;
    if (a_from != a_to)
        return planted != STRICT_SIDES || a_from * a_to * b_sides != 0;
    if (planted == LINE_NEVER || planted == LINE_ALWAYS)
        return planted == LINE_ALWAYS;
    return !all_before(ends, ends + 2, planted) && !all_before(ends + 2, ends, planted);
}

static bool catches(const ivec ends[4], mistake planted) {
    size_t mark = exact_mark();
    json_t *question = segment_question(ends);
    bool truth = meeting_of(question).shared_count > 0;
    json_decref(question);
    exact_release(mark);
    certify(meets(ends, MISTAKES) == truth,
            "with nothing planted, the method is right");
    return meets(ends, planted) != truth;
}

// With a reach of 0, the constructed classes take turns.
static void random_case(size_t test, int64_t reach, ivec ends[4]) {
    rng rng = rng_stream(1, "trial", test, WIDE);
    for (size_t i = 0; i < 4; i++)
        ends[i] = ivec_random(&rng, reach);
    if (reach > 0)
        return;
    rng.index = test / LAYOUTS;
    json_t *question = segment_classes[test % LAYOUTS].generate(&rng);
    segment_ends(question, ends);
    json_decref(question);
}

static size_t count_members(const case_class *class, int64_t reach) {
    size_t count = 0;
    for (size_t test = 0; test < TRIALS; test++) {
        ivec ends[4];
        random_case(test, reach, ends);
        json_t *question = segment_question(ends);
        count += class_holds(class, question);
        json_decref(question);
    }
    return count;
}

void segment_make_census(const char *argument, text *out) {
    (void)argument;
    text_printf(out, "| Class | Of %d within ±%d | Of %d within ±%d |\n|---|---|---|\n",
                TRIALS, WIDE, TRIALS, NARROW);
    for (const case_class *class = segment_classes; class < segment_classes + LAYOUTS;
         class ++)
        text_printf(out, "| `%s` | %zu | %zu |\n", class->name,
                    count_members(class, WIDE), count_members(class, NARROW));
}

static size_t count_catches(mistake planted, int64_t reach) {
    size_t count = 0;
    for (size_t test = 0; test < TRIALS; test++) {
        ivec ends[4];
        random_case(test, reach, ends);
        count += catches(ends, planted);
    }
    return count;
}

void segment_make_catches(const char *argument, text *out) {
    (void)argument;
    text_printf(
        out,
        "| Planted mistake | %d random, ±%d | %d random, ±%d | %d constructed |\n"
        "|---|---|---|---|\n",
        TRIALS, WIDE, TRIALS, NARROW, TRIALS);
    for (mistake planted = 0; planted < MISTAKES; planted++)
        text_printf(out, "| %s | %zu | %zu | %zu |\n", mistake_names[planted],
                    count_catches(planted, WIDE), count_catches(planted, NARROW),
                    count_catches(planted, 0));
}

// Tries to halve each of the eight numbers once.
static bool shrink_round(ivec ends[4]) {
    bool changed = false;
    for (size_t i = 0; i < 8; i++) {
        int64_t *number = i % 2 ? &ends[i / 2].y : &ends[i / 2].x;
        int64_t was = *number;
        *number /= 2;
        if (!catches(ends, ONE_WAY))
            *number = was;
        changed |= *number != was;
    }
    return changed;
}

void segment_make_shrinking(const char *argument, text *out) {
    (void)argument;
    ivec ends[4] = {{-412, 655}, {873, -290}, {518, 307}, {744, 961}};
    certify(catches(ends, ONE_WAY), "the case to shrink fails");
    text_add(
        out,
        "| Round | a starts | a ends | b starts | b ends |\n|---|---|---|---|---|\n");
    int round = 0;
    do {
        text_printf(out, "| %d |", round++);
        for (size_t i = 0; i < 4; i++)
            text_printf(out, " (%" PRId64 ", %" PRId64 ") |", ends[i].x, ends[i].y);
        text_add(out, "\n");
    } while (shrink_round(ends));
}
