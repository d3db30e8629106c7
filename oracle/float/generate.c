// A dialect's classes, and their cases.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/float/cases.h"
#include "oracle/float/embed.h"
#include "oracle/float/width.h"

enum { MOST_DRAWS = 200, WHOLE_DRAWS = 8, PROBES = 6, VARIANTS = 64 };

static const case_class float_classes[FLOAT_CLASSES] = {
    {"one-ulp", "Another class, with one coordinate moved to the next float.", NULL,
     NULL, 0},
    {"jitter", "Another class, with each coordinate moved by up to one float.", NULL,
     NULL, 0},
    {"near-miss", "Another class, with one coordinate moved by 2 to 65,536 floats.",
     NULL, NULL, 0},
    {"rounded", "Another class, scaled by any factor and rounded to floats.", NULL,
     NULL, 0},
    {"decimal", "Another class, in tenths or hundredths, rounded to floats.", NULL,
     NULL, 0},
};

// Leaves a few bits of the mantissa for moving the case.
static int64_t source_limit(int bits) {
    return bits == 32 ? 1 << 20 : INT32_MAX - 1;
}

// Some classes, such as a gap of one, are about integers. Enlarging a case shows which.
static bool survives_scaling(const dialect *dialect, const case_class *class) {
    int64_t limit = source_limit(dialect->conventions.bits);
    bool survives = class->least_limit <= limit && strcmp(class->name, "extreme") != 0;
    for (size_t index = 0; index < PROBES && survives; index++) {
        json_t *question = case_generate(dialect->plain, class, 0, index, limit);
        coordinates all = coordinates_of(dialect->plain, question, false);
        for (size_t i = 0; i < all.count; i++)
            all.items[i].value = 6 * all.items[i].value + is_position(all.items[i]);
        json_t *enlarged = coordinates_write(&all, 0);
        survives = class_holds(class, enlarged);
        json_decref(enlarged);
        json_decref(question);
    }
    return survives;
}

const case_class *dialect_classes(const dialect *dialect) {
    if (!dialect->conventions.bits)
        return dialect->plain->classes;
    case_class *table = NULL;
    size_t count = 0;
    for (const case_class *at = dialect->plain->classes; at->name; at++) {
        *APPEND(table, count) = *at;
        table[count - 1].least_limit = survives_scaling(dialect, at) ? 0 : NEVER_FITS;
    }
    for (size_t i = 0; i < FLOAT_CLASSES; i++)
        *APPEND(table, count) = float_classes[i];
    *APPEND(table, count) = (case_class){0};
    return table;
}

bool dialect_within(const json_t *question, int64_t limit) {
    const dialect *dialect = dialect_of(question);
    coordinates all =
        coordinates_of(dialect->plain, question, dialect->conventions.sized);
    size_t mark = exact_mark();
    bool within = true;
    for (const coordinate *at = all.items; at < all.items + all.count && within; at++) {
        if (fabs(at->value) + (at->role == ROLE_SIZE ? fabs(at[-2].value) : 0) <
            (double)limit)
            continue;
        exact value = float_exact(at->value, 0);
        if (at->role == ROLE_SIZE)
            value = q_add(value, float_exact(at[-2].value, 0));
        within = q_at_most(q_abs(value), q_int(limit));
    }
    exact_release(mark);
    coordinates_free(&all);
    return within;
}

static const case_class *plain_class(const dialect *dialect, const case_class *class) {
    return &dialect->plain->classes[class - dialect->op.classes];
}

// One of the plan's own plain classes; if it has none, any that it does not skip.
static const case_class *source_class(const test_plan *plan, size_t turn) {
    const dialect *own = (const dialect *)plan->op;
    const case_class **found = NULL;
    size_t count = 0;
    for (int any = 0; any < 2 && count == 0; any++)
        for (const case_class *at = plan->op->classes; at->generate; at++)
            if (at->least_limit == 0 && plain_class(own, at)->least_limit <= 100 &&
                (any ? !plan_skips(plan, at) && !class_is_on_request(plan->op, at)
                     : plan_asks(plan, at)))
                *APPEND(found, count) = plain_class(own, at);
    if (count == 0)
        die("Every class that a case in floats could be made from is skipped.");
    const case_class *chosen = found[turn % count];
    free(found);
    return chosen;
}

static coordinates source_case(const dialect *dialect, const case_class *class,
                               uint64_t seed, size_t index, int64_t limit) {
    json_t *plain = case_generate(dialect->plain, class, seed, index, limit);
    coordinates all = coordinates_of(dialect->plain, plain, false);
    coordinates_set_sized(&all, dialect->conventions.sized);
    json_decref(plain);
    return all;
}

static json_t *draw_kept(const test_plan *plan, const case_class *class, rng *rng,
                         bool cut_to_fit) {
    const dialect *own = (const dialect *)plan->op;
    int bits = own->conventions.bits;
    coordinates all = source_case(own, plain_class(own, class), plan->seed, rng->index,
                                  bits ? source_limit(bits) : plan->limit);
    if (bits)
        embed_exactly(&all, rng, bits, rng_below(rng, 4) == 0);
    // Some classes always span more than an int32_t, which no width can say.
    for (size_t i = 0; !bits && cut_to_fit && i < all.count; i++)
        all.items[i].value = fmin(all.items[i].value, INT32_MAX);
    return coordinates_write(&all, bits);
}

// Gives NULL if the change has taken the case into a class that is skipped.
static json_t *draw_changed(const test_plan *plan, const case_class *class, rng *rng) {
    const dialect *own = (const dialect *)plan->op;
    int bits = own->conventions.bits;
    float_class kind = ONE_ULP;
    while (class->name != float_classes[kind].name)
        kind++;
    uint64_t seed = rng_bits(rng);
    coordinates all =
        source_case(own, source_class(plan, rng->index), seed, rng_below(rng, VARIANTS),
                    kind == DECIMAL ? 100 : source_limit(bits));
    json_t *before = plan->skip ? json_deep_copy(all.question) : NULL;
    if (kind == DECIMAL) {
        embed_as_decimals(&all, rng);
    } else if (kind == ROUNDED) {
        embed_rounded(&all, rng, bits);
    } else {
        // Far from the origin all last places are alike, so a near miss is as wide as
        // it says.
        embed_exactly(&all, rng, bits, kind == NEAR_MISS || rng_below(rng, 4) == 0);
        embed_nudge(&all, rng, bits, kind);
    }
    json_t *question = coordinates_write(&all, bits);
    bool strays = false;
    for (const case_class *at = plan->op->classes; before && at->name; at++)
        strays = strays || (plan_skips(plan, at) && at->least_limit == 0 &&
                            !class_holds(at, before) && plan_holds(plan, at, question));
    json_decref(before);
    json_decref(strays ? question : NULL);
    return strays ? NULL : question;
}

json_t *dialect_generate(const test_plan *plan, const case_class *class, size_t index) {
    rng rng = rng_stream(plan->seed, class->name, index, plan->limit);
    for (int draw = 0; draw < MOST_DRAWS; draw++, rng.index += 1009) {
        json_t *question = class->generate
                               ? draw_kept(plan, class, &rng, draw >= WHOLE_DRAWS)
                               : draw_changed(plan, class, &rng);
        text cause = {0};
        bool fits = question && op_accepts(plan->op, question, &cause) &&
                    plan_within(plan, question);
        text_free(&cause);
        if (fits)
            return question;
        json_decref(question);
    }
    die("The oracle cannot make a case of the class %s under these options; leave it "
        "out "
        "with --skip-class.",
        class->name);
}
