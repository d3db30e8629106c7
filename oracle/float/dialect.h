// An op as an engine has it: in floats, with rectangles by corner and size, or with
// lists in any order. A dialect is itself an op. It translates each question for the
// plain op, so the geometry is not written again.
#ifndef ORACLE_FLOAT_DIALECT_H
#define ORACLE_FLOAT_DIALECT_H

#include "oracle/engine/test_plan.h"

typedef struct {
    int bits;       // 32 or 64, or 0 for integers
    int64_t margin; // in units in the last place
    bool sized;     // rectangles are [x,y,width,height]
    bool any_order;
} conventions;

// What an op's form cannot say. An op has these only if it is sound in floats: its
// solver reads coordinates as exact numbers, and nothing in it has a fixed size.
typedef struct {
    const char *op;
    const char *list;         // a field of the answer whose order may be left free
    const char *coincidences; // words that take an exact coincidence of coordinates
    bool drawable;            // its SVG does not assume whole numbers
} float_traits;

typedef struct {
    op op;
    form form;
    const op *plain;
    const float_traits *traits; // NULL if the op cannot be put in floats
    conventions conventions;
} dialect;

// An op's functions get only a question, so a process has one set of conventions.
void dialect_choose(conventions chosen);
// The op under those conventions: the plain one if none of them touches it.
const op *dialect_op(const op *plain);
// The dialect that a question's `op` names.
const dialect *dialect_of(const json_t *question);
// For a plan whose op is a dialect.
extern const plan_hooks dialect_hooks;

const float_traits *float_traits_of(const op *plain);
bool form_has_rects(const form *plain);
// The plain form with floats and sizes. It lasts as long as the process.
form dialect_form(const form *plain, conventions chosen);

#endif
