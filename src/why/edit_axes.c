// Edits for a test that is made on one axis and forgotten on the other.
#include <string.h>

#include "src/why/edit.h"

typedef struct {
    const syntax *tree;
    lvalues scope;
} mirror;

static bool has_name(lvalues all, const char *name) {
    for (size_t i = 0; i < all.count; i++)
        if (strcmp(all.items[i].name, name) == 0)
            return true;
    return false;
}

// The like name for the other axis, if that is among `known`; otherwise the name
// itself.
static const char *twin_of(const char *name, lvalues known) {
    static const char *const twins[][2] = {{"x", "y"},          {"X", "Y"},
                                           {"width", "height"}, {"left", "bottom"},
                                           {"right", "top"},    {"column", "row"}};
    for (size_t i = 0; i < 2 * COUNT_OF(twins); i++) {
        const char *from = twins[i / 2][i % 2], *to = twins[i / 2][!(i % 2)];
        for (const char *at = name; (at = strstr(at, from)); at++) {
            const char *twin =
                pooled("%.*s%s%s", (int)(at - name), name, to, at + strlen(from));
            if (has_name(known, twin))
                return twin;
        }
    }
    return name;
}

static void write_mirrored(void *context, const node *at, text *out) {
    const mirror *self = context;
    if (at->kind == CXCursor_DeclRefExpr) {
        text_add(out, twin_of(node_text(self->tree, at), self->scope));
        return;
    }
    node_write_parts(self->tree, at, write_mirrored, context, out);
    if (at->kind != CXCursor_MemberRefExpr || !at->count)
        return;
    CXType whole = at->children[0]->type;
    const char *field = pooled_clang(clang_getCursorSpelling(at->cursor));
    text_cut(out, out->length - strlen(field));
    text_add(out, twin_of(field, type_members(whole.kind == CXType_Pointer
                                                  ? clang_getPointeeType(whole)
                                                  : whole)));
}

// On one line, or NULL if it is the same on both axes.
static const char *mirrored(const syntax *tree, const node *at) {
    text code = {0};
    write_mirrored(&(mirror){tree, scope_at(tree, at)}, at, &code);
    bool same = strncmp(code.data, tree->code + at->start, at->end - at->start) == 0;
    for (char *end = code.data; (end = strchr(end, '\n'));)
        *end = ' ';
    const char *kept = pool_keep(text_take(&code));
    return same ? NULL : kept;
}

void find_axis_edits(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    bool is_test = node_compares(at) || node_op_in(at, "&& ||");
    if (!is_test || !(list->groups & EDITS_OMISSIONS))
        return;
    const char *own = node_text(tree, at), *twin = mirrored(tree, at);
    if (!twin || strstr(tree->code, twin))
        return;
    for (const char *op = "&&"; op; op = *op == '&' ? "||" : NULL) {
        const char *form = node_compares(at) ? "%s %s %s" : "(%s) %s (%s)";
        edit_replace(list, at, false, EDIT_AXIS, 18,
                     fitted(at, precedence_of(op), pooled(form, own, op, twin)));
    }
}
