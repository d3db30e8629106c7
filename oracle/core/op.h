// The oracle's side of an op. Every question that reaches these functions has passed
// form_read() and `validate`.
#ifndef ORACLE_CORE_OP_H
#define ORACLE_CORE_OP_H

#include "common/forms/form.h"
#include "oracle/core/compare.h"
#include "oracle/core/exact.h"
#include "oracle/core/rng.h"
#include "oracle/core/working.h"

typedef struct {
    const char *name; // NULL ends a table
    const char *sentence;
    // Builds a question, without its `op` field, that is in the class by construction.
    json_t *(*generate)(rng *rng);
    // Decides from the question alone. NULL means that every question is in the class.
    bool (*holds)(const json_t *question);
    // The class is left out under a smaller limit; NO_LIMIT leaves it out under any.
    int64_t least_limit;
} case_class;

typedef struct {
    const form *form;
    const char *sentence;
    const case_class *classes;
    // Classes whose names begin with this use an optional field that a right program
    // need not know, or serve one exercise. They are asked only by name, or of the
    // book's own library.
    const char *on_request;
    size_t cases;         // the default over all classes; 0 means 1,000
    bool has_ties;        // `compare` honours rules.any_tie
    bool spelling_counts; // an equal fraction in other terms is wrong even in `judge`

    // May return {"error": FORM_ANSWER_TOO_LARGE}.
    json_t *(*solve)(const json_t *question);
    void (*explain)(const json_t *question, working *steps);

    // The rest may be left out.

    // For rules that take geometry. Writes the cause and returns false to refuse.
    bool (*validate)(const json_t *question, text *cause);
    // Replaces compare_fields(). `expected` has all its fields, and `actual` may hold
    // anything. Returns true if it is right, and otherwise may say why in a sentence.
    bool (*compare)(const json_t *question, const json_t *expected,
                    const json_t *actual, const rules *rules, text *why);
    // Whether two wrong answers are the same one, where order or spelling may differ.
    bool (*alike)(const json_t *a, const json_t *b);
    // The answer's lists may come in any order, so a report gives only their lengths.
    bool unordered;
    // Appends simpler questions that the engine's moves (drop an item or an optional
    // field, move or scale an axis, lower a number) would miss. Some may be invalid.
    void (*shrink)(const json_t *question, json_t *candidates);
    // A picture for the terminal, at most 72 columns by 14 lines; or nothing, if the
    // question is too large. `actual` is a wrong answer, which may hold anything, or
    // NULL.
    void (*sketch)(const json_t *question, const json_t *expected, const json_t *actual,
                   text *out);
    // The same as an SVG document. A report links to it when there is no sketch.
    void (*draw)(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out);
} op;

// Every op in the book's order; NULL past the last.
const op *op_at(size_t index);
const op *op_of(const form *form);
// In any letter case. NULL if there is none, and then `cause` suggests the nearest.
const op *op_find(const char *name, text *cause);
const case_class *op_find_class(const op *op, const char *name, text *cause);
// form_read(), then `validate`.
bool op_accepts(const op *op, json_t *question, text *cause);
// `solve`, with the pool released afterwards.
json_t *op_solve(const op *op, const json_t *question);
bool class_holds(const case_class *class, const json_t *question);

// States one part of a certificate. If it is false the oracle itself is wrong, and
// stops.
void certify(bool holds, const char *claim);

#endif
