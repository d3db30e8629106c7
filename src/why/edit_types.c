// Edits to casts and to the types of variables.
#include <ctype.h>
#include <string.h>

#include "src/why/edit.h"

static const char *wider(CXType type) {
    if (type_is_real(type))
        return type.kind == CXType_Float ? "double" : "__int128";
    if (type_bits(type) == 128)
        return type_is_unsigned(type) ? "__int128" : "unsigned __int128";
    if (type_bits(type) < 64)
        return "int64_t";
    return type_is_unsigned(type) ? "unsigned __int128" : "__int128";
}

// The types worth trying in place of one, for the groups that are asked for.
static strings other_types(CXType type, unsigned groups) {
    strings names = {0};
    if (!type_is_number(type) || type.kind == CXType_Enum)
        return names;
    bool real = type_is_real(type), flag = type.kind == CXType_Bool;
    if (groups & EDITS_WIDER) {
        strings_add(&names, wider(type));
        if (type_bits(type) == 64 && (real || type_is_unsigned(type)))
            strings_add(&names, "int64_t");
    }
    if ((groups & EDITS_REAL) && !real && !flag)
        strings_add(&names, "double");
    if ((groups & EDITS_NARROWER) && type_bits(type) >= 64)
        strings_add(&names, real
                                ? "float"
                                : pooled("%sint%d_t", type_is_unsigned(type) ? "u" : "",
                                         type_bits(type) / 2));
    return names;
}

// An expression's text, worked out in another type from its first operation on.
static const char *widened(const syntax *tree, const node *at, const char *type) {
    if (at->kind == CXCursor_ParenExpr && at->count)
        return pooled("(%s)", widened(tree, at->children[0], type));
    if (at->count == 1 && node_op_in(at, "-"))
        return pooled("-%s", widened(tree, at->children[0], type));
    if (at->count != 2 || !node_op_in(at, "+ - * / <<"))
        return pooled("(%s)%s", type, operand_text(tree, at, PREFIX));
    const node *right = at->children[1];
    bool works = node_op_in(node_unwrapped(right), "+ - *") && !node_op_in(at, "<<");
    return pooled("%s %s %s", widened(tree, at->children[0], type), at->op,
                  works ? widened(tree, right, type) : node_text(tree, right));
}

static void cast_operation(edit_list *list, const node *at) {
    const char *types[] = {wider(at->type), type_is_unsigned(at->type)
                                                ? "int64_t"
                                                : pooled("u%s", type_name(at->type))};
    for (size_t i = 0; i < (type_bits(at->type) < 128 ? 2U : 1U); i++)
        edit_replace(list, at, true, EDIT_TYPE, 14 + 3 * (int)i,
                     widened(list->tree, at, types[i]))
            ->family = pooled("cast %s", types[i]);
}

static void change_cast(edit_list *list, const node *at) {
    const node *inner = node_last(at);
    const char *operand = node_text(list->tree, inner);
    edit_replace(list, at, true, EDIT_TYPE, 18, operand)->family = "no cast";
    strings types = other_types(at->type, list->groups & EDITS_NARROWER ? EDITS_NARROWER
                                                                        : EDITS_WIDER);
    for (size_t i = 0; i < types.count; i++)
        edit_replace(list, at, true, EDIT_TYPE, 15,
                     pooled("(%s)%s", types.items[i], operand))
            ->family = pooled("recast %s", types.items[i]);
    strings_free(&types);
}

// Where a declaration's name starts, or 0 if its type is more than a few words.
static size_t name_start(const syntax *tree, const node *at) {
    const char *name = pooled_clang(clang_getCursorSpelling(at->cursor));
    size_t length = strlen(name);
    for (size_t i = at->start + 1; length && i < at->end; i++) {
        const char *here = tree->code + i;
        if (isspace((unsigned char)here[-1]) && strncmp(here, name, length) == 0 &&
            !isalnum((unsigned char)here[length]) && here[length] != '_')
            return i;
        if (strchr("*(=[,", *here))
            break;
    }
    return 0;
}

static bool has_arithmetic(const node *variable) {
    const node *value = node_last(variable);
    return value && value->runs && node_op_in(node_unwrapped(value), "+ - * /");
}

// The variables of one declaration, from the first one's name on.
static const char *with_values_widened(const syntax *tree, const node *first,
                                       size_t done, const char *type) {
    const node *group = first->parent;
    const char *code = "";
    for (size_t i = 0; i < group->count; i++) {
        const node *value = node_last(group->children[i]);
        if (!has_arithmetic(group->children[i]))
            continue;
        code = pooled("%s%.*s%s", code, (int)(value->start - done), tree->code + done,
                      widened(tree, value, type));
        done = value->end;
    }
    return pooled("%s%.*s", code, (int)(node_last(group)->end - done),
                  tree->code + done);
}

static void change_declaration(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    CXType type = at->kind == CXCursor_FunctionDecl ? clang_getResultType(at->type)
                  : at->type.kind == CXType_ConstantArray
                      ? clang_getArrayElementType(at->type)
                      : at->type;
    const node *function = node_within(at, CXCursor_FunctionDecl);
    size_t name = name_start(tree, at);
    // The harness relies on the types in a signature that is the starter's.
    bool in_signature = at == function || at->kind == CXCursor_ParmDecl;
    if (!name ||
        (in_signature && function && list->starter &&
         strstr(list->starter, pooled("%s(", pooled_clang(clang_getCursorSpelling(
                                                 function->cursor))))))
        return;
    const char *kept = string_starts(tree->code + at->start, "static") ? "static " : "";
    kept = at->kind == CXCursor_TypedefDecl ? "typedef " : kept;
    strings types = other_types(type, list->groups);
    for (size_t i = 0; i < types.count; i++) {
        const char *other = types.items[i];
        edit made = {EDIT_TYPE,
                     16,
                     at->start,
                     name,
                     pooled("%s%s ", kept, other),
                     .site = at->runs ? node_within(at, CXCursor_CompoundStmt) : NULL};
        edit_add(list, made);
        if (!at->runs || (list->groups & EDITS_NARROWER) || !has_arithmetic(at))
            continue;
        made.cost = 19, made.end = node_last(at->parent)->end;
        made.replacement =
            pooled("%s %s", other, with_values_widened(tree, at, name, other));
        made.family = strcmp(other, "double") == 0 ? "all real" : NULL;
        edit_add(list, made);
    }
    strings_free(&types);
}

void find_type_edits(edit_list *list, const node *at) {
    if (at->kind == CXCursor_VarDecl || at->kind == CXCursor_ParmDecl ||
        at->kind == CXCursor_FieldDecl || at->kind == CXCursor_TypedefDecl ||
        at->kind == CXCursor_FunctionDecl)
        change_declaration(list, at);
    if (!at->runs || !type_is_number(at->type))
        return;
    bool cast = at->kind == CXCursor_CStyleCastExpr && at->count;
    if (cast)
        change_cast(list, at);
    const node *value = cast ? node_last(at) : at;
    if (at->parent->kind == CXCursor_ReturnStmt &&
        type_bits(at->used_as) < type_bits(value->type) &&
        at->used_as.kind == CXType_Int) {
        const char *wide = operand_text(list->tree, value, PREFIX);
        edit_replace(list, at, true, EDIT_TYPE, 12,
                     pooled("(%s > 0) - (%s < 0)", wide, wide));
    }
    if (node_op_in(at, "+ - * <<") && type_is_integer(at->type) &&
        !node_is_access(at) && (list->groups & EDITS_WIDER))
        cast_operation(list, at);
}
