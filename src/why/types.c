#include "src/why/types.h"

#include <string.h>

enum { MOST_IN_SCOPE = 40, FIELD_DEPTH = 2 };

bool type_is_integer(CXType type) {
    return (type.kind >= CXType_Bool && type.kind <= CXType_Int128) ||
           type.kind == CXType_Enum;
}

bool type_is_unsigned(CXType type) {
    return type.kind > CXType_Bool && type.kind <= CXType_UInt128;
}

bool type_is_real(CXType type) {
    return type.kind >= CXType_Float && type.kind <= CXType_LongDouble;
}

bool type_is_number(CXType type) {
    return type_is_integer(type) || type_is_real(type);
}

int type_bits(CXType type) {
    return 8 * (int)clang_Type_getSizeOf(type);
}

bool type_same(CXType a, CXType b) {
    if (a.kind == CXType_Pointer && b.kind == CXType_Pointer)
        return type_same(clang_getPointeeType(a), clang_getPointeeType(b));
    return a.kind == b.kind &&
           clang_equalCursors(clang_getTypeDeclaration(a), clang_getTypeDeclaration(b));
}

const char *type_name(CXType type) {
    const char *sign = type_is_unsigned(type) ? "u" : "";
    if (type_is_real(type))
        return type.kind == CXType_Float    ? "float"
               : type.kind == CXType_Double ? "double"
                                            : "long double";
    if (type_bits(type) == 128)
        return *sign ? "unsigned __int128" : "__int128";
    return type.kind == CXType_Bool ? "bool"
                                    : pooled("%sint%d_t", sign, type_bits(type));
}

static enum CXChildVisitResult add_member(CXCursor cursor, CXCursor parent,
                                          void *data) {
    (void)parent;
    lvalues *all = data;
    const char *name = pooled_clang(clang_getCursorSpelling(cursor));
    if (*name &&
        (cursor.kind == CXCursor_FieldDecl || cursor.kind == CXCursor_EnumConstantDecl))
        *APPEND(all->items, all->count) =
            (lvalue){name, clang_getCanonicalType(clang_getCursorType(cursor))};
    return CXChildVisit_Continue;
}

lvalues type_members(CXType type) {
    lvalues all = {0};
    if (type.kind == CXType_Record || type.kind == CXType_Enum)
        clang_visitChildren(clang_getTypeDeclaration(type), add_member, &all);
    pool_keep(all.items);
    return all;
}

static void add_with_fields(lvalues *all, const char *name, CXType type, int depth) {
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->items[i].name, name) == 0)
            return;
    if (all->count == MOST_IN_SCOPE)
        return;
    *APPEND(all->items, all->count) = (lvalue){name, type};
    bool points = type.kind == CXType_Pointer;
    CXType whole = points ? clang_getPointeeType(type) : type;
    lvalues fields =
        depth && whole.kind == CXType_Record ? type_members(whole) : (lvalues){0};
    for (size_t i = 0; i < fields.count; i++)
        add_with_fields(
            all, pooled("%s%s%s", name, points ? "->" : ".", fields.items[i].name),
            fields.items[i].type, depth - 1);
}

// Calls `visit` for each declaration in scope, the nearest first, until it gives true.
static const node *find_in_scope(const node *at, bool (*visit)(const node *, void *),
                                 void *data) {
    for (; at->parent && at->kind != CXCursor_FunctionDecl; at = at->parent) {
        for (size_t i = node_position(at); i-- > 0;) {
            const node *before = at->parent->children[i];
            bool group = before->kind == CXCursor_DeclStmt;
            for (size_t k = group ? before->count : 1; k-- > 0;) {
                const node *one = group ? before->children[k] : before;
                if ((one->kind == CXCursor_VarDecl || one->kind == CXCursor_ParmDecl) &&
                    visit(one, data))
                    return one;
            }
        }
    }
    return NULL;
}

static bool declares(const node *declaration, void *cursor) {
    return clang_equalCursors(declaration->cursor, *(CXCursor *)cursor);
}

static bool admits_part(const node *at, const node *whole, const node *part) {
    if (part->kind == CXCursor_DeclRefExpr && node_is_access(part)) {
        CXCursor named = clang_getCursorReferenced(part->cursor);
        const node *declaration = find_in_scope(part, declares, &named);
        return !declaration || node_contains(whole, declaration) ||
               find_in_scope(at, declares, &named);
    }
    for (size_t i = 0; i < part->count; i++)
        if (!admits_part(at, whole, part->children[i]))
            return false;
    return true;
}

bool scope_admits(const node *at, const node *code) {
    return admits_part(at, code, code);
}

static bool add_variable(const node *declaration, void *all) {
    const char *name = pooled_clang(clang_getCursorSpelling(declaration->cursor));
    if (*name)
        add_with_fields(all, name, declaration->type, FIELD_DEPTH);
    return false;
}

lvalues scope_at(const syntax *tree, const node *at) {
    lvalues all = {0};
    if (at->in_table)
        return all;
    find_in_scope(at, add_variable, &all);
    const node *function = node_within(at, CXCursor_FunctionDecl);
    for (size_t i = function->id;
         i < tree->count && tree->nodes[i]->start < function->end; i++) {
        const node *item = tree->nodes[i];
        if (item->kind == CXCursor_ArraySubscriptExpr && scope_admits(at, item) &&
            !strstr(node_text(tree, item), "++") &&
            !strstr(node_text(tree, item), "--"))
            add_with_fields(&all, node_text(tree, item), item->type, 1);
    }
    pool_keep(all.items);
    return all;
}
