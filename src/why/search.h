// Looks for a few small edits after which wrong code passes.
#ifndef WHY_SEARCH_H
#define WHY_SEARCH_H

#include "src/why/trial.h"

typedef struct {
    int line;
    edit_kind kind;
    int doubt; // a slip has its place, but what is missing might stand elsewhere
} change;

typedef struct {
    change changes[4 * MOST_CHOSEN]; // the most telling first
    size_t count;
    int cost;
    const char *code; // pooled; NULL if there is no repair
    bool only_small;  // it mends just the cases that are not `large`
    int rival_line;   // where another edit, about as likely, does as well; or 0
    int lead_line; // where one edit mends many cases, for when there is no repair; or 0
    const char *mistake_left; // the title of a known mistake that it leaves; or NULL
} repair;

typedef struct {
    grader *grader;
    const exercise *exercise;
    const block *code;
    const test_plan *plan;
    const test_case *failing;
    unsigned groups; // of edits, beyond slips and omissions, that the trace suggests
    int marked_line; // where the trace saw a value go wrong, or 0
    bool named;      // it behaves like a known mistake already
} inquiry;

// A repair has passed the plan's cases, and those of a fresh seed in a build of its
// own.
repair find_repair(const inquiry *asked);

#endif
