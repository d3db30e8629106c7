// Questions about one node of the tree.
#include <string.h>

#include "src/why/syntax.h"

const char *node_text(const syntax *tree, const node *at) {
    return syntax_text(tree, at->start, at->end);
}

const char *pooled_clang(CXString string) {
    const char *copy = pooled("%s", clang_getCString(string));
    clang_disposeString(string);
    return copy;
}

void node_write_parts(const syntax *tree, const node *at, node_writer *write,
                      void *context, text *out) {
    size_t done = at->start;
    for (size_t i = 0; i < at->count; i++) {
        text_add_part(out, tree->code + done, at->children[i]->start - done);
        write(context, at->children[i], out);
        done = at->children[i]->end;
    }
    text_add_part(out, tree->code + done, at->end - done);
}

const node *node_within(const node *at, enum CXCursorKind kind) {
    while (at && at->kind != kind)
        at = at->parent;
    return at;
}

bool node_contains(const node *outer, const node *inner) {
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

const node *node_unwrapped(const node *at) {
    while (at->kind == CXCursor_ParenExpr && at->count)
        at = at->children[0];
    return at;
}

const node *node_last(const node *at) {
    return at->count ? at->children[at->count - 1] : NULL;
}

size_t node_position(const node *at) {
    size_t position = 0;
    while (at->parent->children[position] != at)
        position++;
    return position;
}

bool node_op_in(const node *at, const char *ops) {
    for (size_t length; *ops; ops += length + (ops[length] == ' ')) {
        length = strcspn(ops, " ");
        if (strlen(at->op) == length && strncmp(at->op, ops, length) == 0)
            return true;
    }
    return false;
}

bool node_is_table(const node *at) {
    return at->kind == CXCursor_VarDecl && !at->runs && at->count &&
           !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(at->cursor)) &&
           (clang_isConstQualifiedType(at->type) ||
            (at->type.kind == CXType_ConstantArray && node_last(at)->count > 1));
}

bool node_is_value(const node *at) {
    return (clang_isExpression(at->kind) || at->kind == CXCursor_MacroExpansion) &&
           at->kind != CXCursor_InitListExpr && at->type.kind != CXType_Invalid &&
           at->type.kind != CXType_Void;
}

bool node_is_loop(const node *at) {
    return at->kind == CXCursor_ForStmt || at->kind == CXCursor_WhileStmt ||
           at->kind == CXCursor_DoStmt;
}

bool node_is_statement(const node *at) {
    switch (at->parent ? at->parent->kind : CXCursor_TranslationUnit) {
    case CXCursor_CompoundStmt:
        return at->parent->parent->kind != CXCursor_StmtExpr;
    case CXCursor_IfStmt:
        return at != at->parent->children[0];
    case CXCursor_DoStmt:
        return at == at->parent->children[0];
    case CXCursor_ForStmt:
    case CXCursor_WhileStmt:
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt:
        return at == node_last(at->parent);
    default:
        return false;
    }
}

bool node_assigns(const node *at) {
    return node_op_in(at, "= += -= *= /= %= &= |= ^= <<= >>= ++ --");
}

bool node_compares(const node *at) {
    return node_op_in(at, "< <= > >= == !=");
}

bool node_is_access(const node *at) {
    if (at->kind == CXCursor_DeclRefExpr) {
        enum CXCursorKind named = clang_getCursorReferenced(at->cursor).kind;
        return named == CXCursor_VarDecl || named == CXCursor_ParmDecl;
    }
    return at->count && (at->kind == CXCursor_MemberRefExpr ||
                         at->kind == CXCursor_ArraySubscriptExpr ||
                         (at->count == 1 && node_op_in(at, "*")));
}

bool node_is_named_constant(const node *at) {
    return at->kind == CXCursor_MacroExpansion
               ? !at->count
               : at->kind == CXCursor_DeclRefExpr && !node_is_access(at);
}

bool node_is_place(const node *at) {
    const node *parent = at->parent;
    if (parent->kind == CXCursor_MacroExpansion) // such as SWAP(a, b)
        return node_is_access(at) && !node_is_value(parent);
    if (parent->children[0] != at)
        return false;
    if (parent->kind == CXCursor_ParenExpr)
        return node_is_place(parent);
    return node_assigns(parent) || (parent->count == 1 && node_op_in(parent, "&")) ||
           parent->kind == CXCursor_MemberRefExpr ||
           parent->kind == CXCursor_CallExpr ||
           parent->kind == CXCursor_ArraySubscriptExpr;
}

bool node_is_condition(const syntax *tree, const node *at) {
    const node *parent = at->parent;
    switch (parent->kind) {
    case CXCursor_IfStmt:
    case CXCursor_WhileStmt:
    case CXCursor_ConditionalOperator:
        return at == parent->children[0];
    case CXCursor_DoStmt:
        return at != parent->children[0];
    case CXCursor_ForStmt: // any of its three parts may be left out
        return !node_is_statement(at) &&
               string_ends(syntax_text(tree, parent->start, at->start), ";") &&
               *syntax_text(tree, at->end, parent->end) == ';';
    default:
        return false;
    }
}
