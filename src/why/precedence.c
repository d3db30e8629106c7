// Parentheses for edited code, only where C needs them.
#include "src/why/edit.h"

int precedence_of(const char *op) {
    static const char *const levels[] = {
        ",", "",      "",          "||",    "&&",  "|",    "^",
        "&", "== !=", "< <= > >=", "<< >>", "+ -", "* / %"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        if (node_op_in(&(node){.op = op}, levels[i]))
            return (int)i + 1;
    return 2; // an assignment
}

int node_precedence(const node *at) {
    if (at->kind == CXCursor_ConditionalOperator)
        return 3;
    if (at->kind == CXCursor_UnaryOperator || at->kind == CXCursor_CStyleCastExpr)
        return PREFIX;
    return *at->op ? precedence_of(at->op) : TIGHTEST;
}

const char *operand_text(const syntax *tree, const node *at, int least) {
    return pooled(node_precedence(at) < least ? "(%s)" : "%s", node_text(tree, at));
}

const char *fitted(const node *at, int precedence, const char *code) {
    const node *parent = at->parent;
    bool first = at == parent->children[0];
    int around = node_precedence(parent);
    bool bare =
        around == TIGHTEST
            ? !(first && node_is_access(parent)) || precedence == TIGHTEST
            : precedence > around || (first && precedence == around && *code != '-');
    return bare ? code : pooled("(%s)", code);
}
