// The form of an op's question: its fields and what each may hold. Both programs read
// questions through these tables, so they accept and refuse alike. Forms know the
// format only; the arithmetic and geometry of an answer belong to each side.
#ifndef COMMON_FORMS_FORM_H
#define COMMON_FORMS_FORM_H

#include <jansson.h>
#include <stdint.h>

#include "common/forms/limits.h"
#include "common/text.h"

typedef enum {
    SHAPE_INTEGER,  // from `least` to `most`
    SHAPE_FRACTION, // both parts in int32_t, or of 128 bits and a sign if `wide`
    SHAPE_FLAG,     // true or false
    SHAPE_WORD,     // one of `words`
    SHAPE_TUPLE,    // an array with one item for each of `fields`
    SHAPE_LIST,     // an array of `least` to `most` of `item`
    SHAPE_OBJECT,   // an object with `fields`
    SHAPE_FLOAT,    // the nearest finite float of 32 bits, or of 64 if `wide`
} shape_kind;

// A number with an axis is a coordinate: a limit bounds it (both parts, if it is a
// fraction), and shrinking moves and scales the numbers of one axis together.
typedef enum { AXIS_NONE, AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } axis;

typedef struct shape shape;

typedef struct {
    const char *name; // NULL ends a table
    const shape *shape;
    bool optional;
} field;

struct shape {
    shape_kind kind;
    int64_t least, most;
    axis axis;
    bool wide;
    bool nullable;
    const char *const *words; // ends with NULL
    const shape *item;
    const char *items_are; // a plural for messages: "nodes"
    const field *fields;
    // A further rule on the plain value. Writes the cause and returns true to refuse.
    bool (*refuse)(const json_t *value, text *cause);
};

typedef struct {
    const char *op;
    shape question; // a SHAPE_OBJECT
} form;

extern const shape shape_int32, shape_x, shape_y, shape_flag;
extern const shape shape_point; // [x,y]
extern const shape shape_rect;  // [x1,y1,x2,y2], not inverted

// Every form in the book's order; NULL past the last.
const form *form_at(size_t index);
// In any letter case. NULL if there is none, and then `cause` suggests the nearest.
const form *form_find(const char *op, text *cause);
// The form that a question's `op` names.
const form *form_of(const json_t *question, text *cause);
// NULL if an object's shape has no such field.
const field *shape_field(const shape *object, const char *name);

// Checks a question and rewrites it in plain spelling, which is all that later code
// meets: integers as JSON integers, fractions as "n" or "n/d" (as typed: not reduced,
// and either part may be negative), words as `words` has them, floats as JSON reals,
// and no null field.
// On failure `cause` names the field and says why.
bool form_read(const form *form, json_t *question, text *cause);

typedef struct {
    bool negative; // the sign of the value
    __extension__ unsigned __int128 top, bottom;
} fraction_parts;

// The parts of a fraction in plain spelling, for `refuse` functions.
fraction_parts form_fraction_parts(const json_t *fraction);

#endif
