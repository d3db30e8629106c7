// Edits that put a constant in a value's place.
#include <stdlib.h>
#include <string.h>

#include "src/why/edit.h"

enum { MOST_OTHER_CONSTANTS = 6 };

static void use_constant(edit_list *list, const node *at, int cost, const char *other) {
    const char *own = node_text(list->tree, at);
    const char *code = fitted(at, *other == '-' ? PREFIX : TIGHTEST, other);
    for (size_t i = list->count; i-- > 0 && list->edits[i].start == at->start;)
        if (strcmp(list->edits[i].replacement, code) == 0)
            return;
    if (strcmp(own, other) != 0)
        edit_replace(list, at, false, EDIT_CONSTANT, cost, code)->family =
            pooled("%s to %s", own, other);
}

static void change_integer(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    long long value = strtoll(node_text(tree, at), NULL, 0);
    for (int step = -2; step <= 2 && value < INT64_MAX - 2; step++)
        if (step)
            use_constant(list, at, abs(step) == 1 ? 15 : 21,
                         pooled("%lld", value + step));
    use_constant(list, at, 19, "0");
    use_constant(list, at, 20, "1");
    if (value > 2 && value < INT32_MAX) {
        use_constant(list, at, 22, pooled("%lld", 2 * value));
        use_constant(list, at, 22, pooled("%lld", value / 2));
    }
    for (size_t i = 0, before = list->count;
         i < tree->count && list->count < before + MOST_OTHER_CONSTANTS; i++)
        if (tree->nodes[i]->kind == CXCursor_IntegerLiteral)
            use_constant(list, at, 22, node_text(tree, tree->nodes[i]));
    if (value == 0 && !node_compares(at->parent) &&
        at->parent->kind != CXCursor_ArraySubscriptExpr) {
        use_constant(list, at, 23, "INT32_MAX");
        use_constant(list, at, 23, "INT32_MIN");
    }
}

static void change_named_constant(edit_list *list, const node *at) {
    const char *own = node_text(list->tree, at);
    if (strcmp(own, "true") == 0 || strcmp(own, "false") == 0)
        use_constant(list, at, 14, *own == 't' ? "false" : "true");
    if (strstr(own, "INT") && (string_ends(own, "_MAX") || string_ends(own, "_MIN")))
        use_constant(list, at, 17,
                     pooled("%.*s%s", (int)strlen(own) - 3, own,
                            string_ends(own, "X") && *own != 'U' ? "MIN" : "MAX"));
    if (strstr(own, "INT32_MAX"))
        use_constant(list, at, 17, pooled("(%s + 1LL)", own));
    CXCursor named = clang_getCursorReferenced(at->cursor);
    if (named.kind != CXCursor_EnumConstantDecl)
        return;
    lvalues others =
        type_members(clang_getCursorType(clang_getCursorSemanticParent(named)));
    for (size_t i = 0; i < others.count; i++)
        use_constant(list, at, 15, others.items[i].name);
}

void find_constant_edits(edit_list *list, const node *at) {
    if (at->kind == CXCursor_IntegerLiteral) {
        change_integer(list, at);
    } else if (at->kind == CXCursor_FloatingLiteral) {
        use_constant(list, at, 20, "0");
    } else if (node_is_named_constant(at)) {
        change_named_constant(list, at);
    } else if (node_is_access(at) && !(list->groups & EDITS_NARROWER)) {
        use_constant(list, at, 24, "0");
        use_constant(list, at, 25, "1");
    }
}
