// Small edits to a piece of code, each of which should still compile.
#ifndef WHY_EDIT_H
#define WHY_EDIT_H

#include "src/why/runtime/protocol.h"
#include "src/why/types.h"

typedef enum {
    EDIT_COMPARISON,
    EDIT_OPERATOR,
    EDIT_LOGIC,
    EDIT_CONSTANT,
    EDIT_VARIABLE,
    EDIT_OFF_BY_ONE,
    EDIT_SIGN,
    EDIT_TYPE,
    EDIT_DIVISION,
    EDIT_FORMULA,
    EDIT_ORDER,
    EDIT_CALL,
    EDIT_FLOW,
    EDIT_EXTRA,
    EDIT_MOVE,
    EDIT_OVERWRITTEN,
    EDIT_AXIS,
    EDIT_MISSING,
    EDIT_GUARD,
} edit_kind;

// In a replacement, this stands for any one of the edit's `tests`.
#define ANY_TEST "\x01"

typedef struct {
    edit_kind kind;
    int cost; // how unlikely it is as a slip: 10 is the likeliest
    size_t start, end;
    const char *replacement;
    // The node that a schema swaps for its edited text, and whose type the edit leaves
    // alone. If `start` is `end`, the statement beside which one is added. NULL for an
    // edit that needs a build of its own.
    const node *site;
    const char *family; // edits of one family repeat one slip; or NULL
    lvalues operands;   // what ANY_TEST may compare
    bool incidental;    // it only makes room for its partner, whose line is the suspect
} edit;

enum { MOST_CHOSEN = 12 };

// Some edits, made together.
typedef struct {
    struct {
        unsigned edit, test;
    } chosen[MOST_CHOSEN];
    size_t count;
    int cost;
} mutant;

typedef struct {
    mutant *items; // for free()
    size_t count;
} mutants;

// Beyond the slips, in which a token or two is wrong.
typedef enum {
    EDITS_OMISSIONS = 1, // a statement, a test or a term is missing
    EDITS_WIDER = 2,     // a type is too narrow
    EDITS_REAL = 4,      // a variable should not be an integer
    EDITS_NARROWER = 8,  // to spoil right code
} edit_groups;

typedef struct {
    const syntax *tree;
    const char *starter;
    unsigned groups;
    edit *edits;
    size_t count;
    mutants mutants; // each edit alone, and those that belong together
} edit_list;

edit_list edits_find(const syntax *tree, const char *starter, unsigned groups);
void edits_free(edit_list *list);

// The likeliest first.
void mutants_sort(mutants some);
// Whether a schema can make both at once.
bool edits_compatible(const edit *a, const edit *b);
// The edited code, pooled. Every line keeps its number.
const char *mutant_apply(const edit_list *list, const mutant *mutant);
// The chapter's line on which an edit begins to differ.
int edit_line(const syntax *tree, const edit *edit);

// ---- For the files that find edits ----

// Each returns the edit, so that its family can be set.
edit *edit_add(edit_list *list, edit made);
// Replaces a node by text of the same type, or, with `retyped`, of any type.
edit *edit_replace(edit_list *list, const node *at, bool retyped, edit_kind kind,
                   int cost, const char *replacement);
// Makes one mutant of two edits.
void edit_pair(edit_list *list, size_t first, size_t second, int cost);

// How tightly an operator binds, from 1 for the comma to TIGHTEST.
enum { PREFIX = 14, TIGHTEST = 15 };
int precedence_of(const char *op);
int node_precedence(const node *at);
// A node's text, in parentheses if it binds less tightly than `least`.
const char *operand_text(const syntax *tree, const node *at, int least);
// `code`, in parentheses if it would need them in place of `at`.
const char *fitted(const node *at, int precedence, const char *code);
lvalues test_operands(const syntax *tree, const node *at);

void find_operator_edits(edit_list *list, const node *at);
void find_value_edits(edit_list *list, const node *at);
void find_constant_edits(edit_list *list, const node *at);
void find_call_edits(edit_list *list, const node *at);
void find_axis_edits(edit_list *list, const node *at);
void find_type_edits(edit_list *list, const node *at);
void find_statement_edits(edit_list *list, const node *at);

#endif
