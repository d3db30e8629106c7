// An exercise's code as libclang reads it: a tree of stretches of text, with types.
#ifndef WHY_SYNTAX_H
#define WHY_SYNTAX_H

#include <clang-c/Index.h>

#include "src/tutor/grader.h"
#include "src/why/pool.h"

typedef struct node node;

// Implicit conversions have no nodes. A use of a macro is one node, of the kind
// CXCursor_MacroExpansion, and its children are its arguments.
struct node {
    enum CXCursorKind kind;
    CXCursor cursor;
    size_t id;         // its place in syntax.nodes
    size_t start, end; // in syntax.code; a statement includes its semicolon
    int line;          // in the chapter
    CXType type;       // canonical
    CXType used_as;    // the same, after implicit conversions
    const char *op;    // an operator's spelling, or ""
    bool runs;         // it is in a function, and need not be a constant
    bool in_table;     // it is in the value of a static variable that never changes
    node *parent, **children;
    size_t count;
};

typedef struct {
    const char *code; // with spaces for its comments
    int first_line;
    node **nodes; // parents before children, and the root first
    size_t count;
    CXTranslationUnit unit;
} syntax;

// False if libclang finds an error. Either way it must be closed.
bool syntax_read(syntax *tree, const grader *grader, const exercise *exercise,
                 const block *code);
void syntax_close(syntax *tree);
int syntax_line_at(const syntax *tree, size_t offset);

// Pooled, on one line.
const char *syntax_text(const syntax *tree, size_t start, size_t end);
const char *node_text(const syntax *tree, const node *at);
const char *pooled_clang(CXString string);

typedef void node_writer(void *context, const node *at, text *out);
// Appends a node's text, with `write` standing in for each child's.
void node_write_parts(const syntax *tree, const node *at, node_writer *write,
                      void *context, text *out);

// The node itself or the nearest around it of a kind, or NULL.
const node *node_within(const node *at, enum CXCursorKind kind);
bool node_contains(const node *outer, const node *inner);
const node *node_unwrapped(const node *at); // without its parentheses
const node *node_last(const node *at);      // its last child, or NULL
size_t node_position(const node *at);       // among its parent's children
// Whether its operator is in a list such as "< <=".
bool node_op_in(const node *at, const char *ops);
// A static variable with a value, which is `const` or an array.
bool node_is_table(const node *at);
bool node_is_value(const node *at);
bool node_is_statement(const node *at);
bool node_is_loop(const node *at);
bool node_assigns(const node *at);
bool node_compares(const node *at);
// A variable, or a part of one: p, p.x, p->at[i].
bool node_is_access(const node *at);
bool node_is_named_constant(const node *at); // a macro, or one of an enum
// Whether it stands for an object, to be assigned or pointed to, and not for a value.
bool node_is_place(const node *at);
// Whether it is the condition of an `if`, a loop or a `?:`.
bool node_is_condition(const syntax *tree, const node *at);

#endif
