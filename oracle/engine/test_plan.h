// Which cases to put to a subject, and by what rules to mark the answers.
#ifndef ORACLE_ENGINE_TEST_PLAN_H
#define ORACLE_ENGINE_TEST_PLAN_H

#include "oracle/core/op.h"

enum { DEFAULT_SEED = 1, MOST_COUNT = 1000000 };

typedef struct {
    const case_class *class; // NULL for a question that was given
    json_t *question, *expected;
} test_case;

// As a class's least_limit: no options let it be asked.
#define NEVER_FITS (-1)

typedef struct test_plan test_plan;

// For an op whose questions are a translation of another's: see oracle/float/.
typedef struct {
    json_t *(*generate)(const test_plan *plan, const case_class *class, size_t index);
    bool (*holds)(const case_class *class, const json_t *question);
    bool (*within)(const json_t *question, int64_t limit);
    bool (*accepts)(const test_plan *plan, const test_case *test, const json_t *actual,
                    text *why);
} plan_hooks;

struct test_plan {
    const op *op;
    uint64_t seed;
    size_t count; // per class; 0 gives the op's default
    int64_t limit;
    const char *only, *skip; // classes, with commas between; or NULL
    bool every_class;        // those that the op asks only on request too
    json_t *with;            // fields that the oracle gets with each question; or NULL
    json_t *given; // accepted questions to ask instead of generated ones; or NULL
    rules rules;
    const plan_hooks *hooks; // or NULL

    // Set by plan_open():
    const case_class **classes;
    size_t class_count, total;
};

// Checks the choices. On failure it writes the cause.
bool plan_open(test_plan *plan, text *cause);
// Frees what plan_open() made, `with` and `given`.
void plan_close(test_plan *plan);

bool plan_asks(const test_plan *plan, const case_class *class);
// Whether `skip` names the class.
bool plan_skips(const test_plan *plan, const case_class *class);
bool plan_holds(const test_plan *plan, const case_class *class, const json_t *question);
bool plan_within(const test_plan *plan, const json_t *question);
bool class_is_on_request(const op *op, const case_class *class);
// False if the plan is kept to some classes, and the question is in none of them.
bool plan_has_class_of(const test_plan *plan, const json_t *question);

// Cases take the classes in turn, so that the first few hundred meet them all.
test_case plan_case(const test_plan *plan, size_t index);
// Adds `with` to a question and has the oracle check and answer it. It takes over the
// question. On failure the case is empty and `cause` says why.
test_case plan_pose(const test_plan *plan, const case_class *class, json_t *question,
                    text *cause);
// Whether an answer is right. If not, `why` may get a sentence.
bool plan_accepts(const test_plan *plan, const test_case *test, const json_t *actual,
                  text *why);

test_case test_case_copy(const test_case *test);
void test_case_free(test_case *test);

// Case `index` of a class, the same for one seed everywhere. It starts with `op`.
json_t *case_generate(const op *op, const case_class *class, uint64_t seed,
                      size_t index, int64_t limit);

#endif
