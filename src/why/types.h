// Questions about canonical types, and about the variables in scope.
#ifndef WHY_TYPES_H
#define WHY_TYPES_H

#include "src/why/syntax.h"

bool type_is_integer(CXType type); // bool and enums too
bool type_is_unsigned(CXType type);
bool type_is_real(CXType type);
bool type_is_number(CXType type);
int type_bits(CXType type);
// Whether they differ at most in `const`.
bool type_same(CXType a, CXType b);
// A number's type as a cast would spell it.
const char *type_name(CXType type);

// A variable, a field or an item, as C would name it.
typedef struct {
    const char *name;
    CXType type;
} lvalue;

typedef struct {
    lvalue *items; // pooled
    size_t count;
} lvalues;

// A struct's fields, or the constants of an enum.
lvalues type_members(CXType type);
// The parameters and locals that code at a node can name, the nearest first; their
// fields; and the items of arrays that its function names anywhere.
lvalues scope_at(const syntax *tree, const node *at);
// Whether every name in `code` would mean the same if it stood at `at`.
bool scope_admits(const node *at, const node *code);

#endif
