// Whether an answer is right.
#ifndef ORACLE_CORE_COMPARE_H
#define ORACLE_CORE_COMPARE_H

#include "common/questions/parse.h"
#include "common/text.h"
#include "oracle/core/exact.h"

typedef struct {
    // The fields that count, with commas between; NULL for all. A dot reaches into an
    // object or into each object of a list: "candidates.t".
    const char *fields;
    bool any_spelling; // "2/4" and 0.5 pass for "1/2"
    bool any_tie;      // any of several equally good answers passes
    // With any_spelling, a fraction may be off by tolerance·max(1, |expected|).
    exact tolerance; // NULL for none
} rules;

bool compare_numbers(exact expected, exact actual, const rules *rules);
// Compares the fields that count; `actual` may have more.
bool compare_fields(const json_t *expected, const json_t *actual, const rules *rules);
// Like compare_fields(), but only at or under `within`, a path such as "rounds.2" or
// "" for everything. When they differ, `place` gets the path of the first difference.
bool compare_within(const json_t *expected, const json_t *actual, const rules *rules,
                    const char *within, text *place);
// Whether a path such as "candidates.2.t" counts, wholly or in part.
bool rules_count(const rules *rules, const char *path);
// A copy of an answer with only the fields that count.
json_t *rules_keep(const rules *rules, const json_t *answer);

// The value at a path, or NULL.
const json_t *value_at(const json_t *root, const char *path);

#endif
