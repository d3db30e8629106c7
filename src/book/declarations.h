// What a piece of C declares at file scope. This is no parser: it finds the names in
// any code, and the types only in the plain style of the book's starters and headers.
#ifndef BOOK_DECLARATIONS_H
#define BOOK_DECLARATIONS_H

#include "common/strings.h"
#include "src/book/tokens.h"

// A parameter, a field, or an enum's constant.
typedef struct {
    char *name;
    char *type;   // without qualifiers, stars and brackets
    char *length; // what stands in its first brackets, or NULL
    int stars;    // a pointer to a function counts as 2
    bool is_const;
} variable;

typedef enum {
    DECLARED_OTHER,
    DECLARED_MACRO,
    DECLARED_FUNCTION, // with its body
    DECLARED_STRUCT,   // by a typedef, as is an enum
    DECLARED_ENUM,
} declared_kind;

typedef struct {
    declared_kind kind;
    variable self; // for a function, the type is that of its result
    bool is_static, is_type;
    variable *members;
    size_t count;
    char *parameters; // a function's, as written, in their parentheses
    int body_line;    // of a function's first statement, from 0
} declaration;

typedef struct {
    declaration *items;
    size_t count;
} declarations;

// Adds to the list.
void declarations_read(declarations *all, const char *code);
// A function's definition rather than its prototype; NULL if there is neither.
const declaration *declarations_find(const declarations *all, const char *name);
void declarations_free(declarations *all);

#endif
