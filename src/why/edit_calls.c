// Edits to calls, to uses of macros, and to lists in braces.
#include <string.h>

#include "src/why/edit.h"

static const char *const related[] = {
    "abs llabs fabs",       "labs llabs", "floor ceil round trunc",
    "lround llround floor", "fmin fmax",  "floorf floor",
    "roundf round floor",   "fabsf fabs", "sqrtf sqrt"};

static void swap_items(edit_list *list, const node *at, size_t first) {
    enum { MOST_APART = 3 };
    const syntax *tree = list->tree;
    for (size_t i = first; i < at->count; i++) {
        for (size_t k = i + 1; k < at->count && k <= i + MOST_APART; k++) {
            const node *a = at->children[i], *b = at->children[k];
            if (!node_is_value(a) || !node_is_value(b) ||
                !(type_same(a->used_as, b->used_as)) ||
                strcmp(node_text(tree, a), node_text(tree, b)) == 0)
                continue;
            size_t one = list->count;
            edit_replace(list, a, false, EDIT_ORDER, 0, node_text(tree, b));
            edit_replace(list, b, false, EDIT_ORDER, 0, node_text(tree, a));
            edit_pair(list, one, one + 1, 15);
        }
    }
}

static void call_instead(edit_list *list, const node *at, const char *own,
                         const char *other, bool retyped) {
    if (strcmp(own, other) != 0)
        edit_replace(list, at, retyped, EDIT_CALL, 14,
                     pooled("%s%s", other, node_text(list->tree, at) + strlen(own)))
            ->family = pooled("%s to %s", own, other);
}

// Their own functions of the same type, their own macros, and the C library's.
static void call_another(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const char *whole = node_text(tree, at);
    const char *own = pooled("%.*s", (int)strcspn(whole, " ("), whole);
    for (size_t i = 0; i < COUNT_OF(related); i++) {
        strings names = {0};
        strings_split(&names, related[i], " ");
        for (size_t k = 0; k < names.count && strings_has(&names, own); k++)
            call_instead(list, at, own, names.items[k], true);
        strings_free(&names);
    }
    const node *root = tree->nodes[0];
    for (size_t i = 0; at->kind == CXCursor_CallExpr && i < root->count; i++) {
        const node *other = root->children[i];
        if (other->kind == CXCursor_FunctionDecl && other->end < at->start &&
            clang_equalTypes(other->type, at->children[0]->type))
            call_instead(list, at, own,
                         pooled_clang(clang_getCursorSpelling(other->cursor)), false);
    }
    const char *seen = "";
    for (size_t i = 0; at->kind == CXCursor_MacroExpansion && i < tree->count; i++) {
        const node *other = tree->nodes[i];
        const char *use =
            other->kind == at->kind && other->count == at->count && node_is_value(other)
                ? node_text(tree, other)
                : own;
        const char *name = pooled("%.*s", (int)strcspn(use, " ("), use);
        if (!strstr(seen, pooled(" %s ", name))) {
            seen = pooled("%s %s ", seen, name);
            call_instead(list, at, own, name, false);
        }
    }
}

// A field that the list leaves at zero.
static void add_item(edit_list *list, const node *at) {
    lvalues fields = type_members(at->type);
    if (at->count >= fields.count || !at->count ||
        at->parent->kind == CXCursor_InitListExpr)
        return;
    const char *start = syntax_text(list->tree, at->start, node_last(at)->end);
    lvalues scope = scope_at(list->tree, at);
    for (size_t i = 0; i < scope.count; i++)
        if (type_same(scope.items[i].type, fields.items[at->count].type))
            edit_replace(list, at, false, EDIT_MISSING, 22,
                         pooled("%s, %s}", start, scope.items[i].name));
}

void find_call_edits(edit_list *list, const node *at) {
    enum { MOST_ITEMS = 8 };
    bool call = at->kind == CXCursor_CallExpr && at->count > 1;
    if (at->kind == CXCursor_InitListExpr && at->count <= MOST_ITEMS) {
        swap_items(list, at, 0);
        if (list->groups & EDITS_OMISSIONS)
            add_item(list, at);
    }
    if (!call &&
        !(at->kind == CXCursor_MacroExpansion && at->count && node_is_value(at)))
        return;
    swap_items(list, at, call);
    call_another(list, at);
    const node *only = node_last(at);
    if (call && string_lists("round,lround,llround,rint,nearbyint",
                             node_text(list->tree, at->children[0])))
        edit_replace(list, at, false, EDIT_DIVISION, 16,
                     pooled("floor(%s + 0.5)", node_text(list->tree, only)));
    if (at->count == (size_t)call + 1 && type_is_number(at->type) &&
        type_is_number(only->type))
        edit_replace(list, at, true, EDIT_EXTRA, 19,
                     fitted(at, node_precedence(only), node_text(list->tree, only)))
            ->family = "unwrap";
}
