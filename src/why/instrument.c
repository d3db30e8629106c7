#include "src/why/instrument.h"

#include <string.h>

enum { MOST_ITEMS_SHOWN = 8 };

static void write_node(void *context, const node *at, text *out);

// Statements that spell out a value.
static void add_spelling(const char *value, CXType type, int depth, text *out) {
    lvalues members = type_members(type);
    bool array = type.kind == CXType_ConstantArray;
    size_t count = array ? (size_t)clang_getArraySize(type) : members.count;
    if (type.kind == CXType_Enum) {
        for (size_t i = 0; i < count; i++)
            text_printf(out, "if (%s == %s) why_put(\"%s\"); else ", value,
                        members.items[i].name, members.items[i].name);
    }
    if (type.kind == CXType_Bool)
        text_printf(out, "why_put(%s ? \"true\" : \"false\");", value);
    else if (type.kind == CXType_Char_S || type.kind == CXType_Char_U)
        text_printf(out, "why_put_char(%s);", value);
    else if (type_is_number(type))
        text_printf(out, "why_put_%s(%s);",
                    type_is_real(type)       ? "real"
                    : type_is_unsigned(type) ? "unsigned"
                                             : "signed",
                    value);
    else if (!count || count > MOST_ITEMS_SHOWN || depth == 3)
        text_add(out, "why_put(\"…\");");
    else {
        for (size_t i = 0; i < count; i++) {
            const char *field = array ? "" : members.items[i].name;
            text_printf(out, "why_put(\"%s%s\");", i ? ", " : "{",
                        array ? "" : pooled(".%s=", field));
            add_spelling(
                array ? pooled("%s[%zu]", value, i) : pooled("%s.%s", value, field),
                array ? clang_getArrayElementType(type) : members.items[i].type,
                depth + 1, out);
        }
        text_add(out, "why_put(\"}\");");
    }
}

// `pattern` is the note's text, in which each $ stands for the next of the values.
static void add_note(const node *at, const char *kind, const char *pattern,
                     const lvalue *values, text *out) {
    text_printf(out, " if (why_wants(%zu, \"%s\")) {", at->id, kind);
    for (size_t length; *pattern; pattern += length) {
        length = *pattern == '$' ? 1 : strcspn(pattern, "$");
        if (*pattern == '$')
            add_spelling(values->name, values->type, 0, out), values++;
        else
            text_printf(out, "why_put(\"%.*s\");", (int)length, pattern);
    }
    text_add(out, "why_send(); } ");
}

// Declares a temporary that holds an operand, converted as the operator would.
static lvalue hold(const syntax *tree, const node *operand, text *out) {
    lvalue held = {pooled("why_operand%zu", operand->id), operand->used_as};
    text_printf(out, "%s %s = (", type_name(held.type), held.name);
    write_node((void *)tree, operand, out);
    text_add(out, "); ");
    return held;
}

static void add_arithmetic_marks(const node *at, char op, lvalue left, lvalue right,
                                 text *out) {
    lvalue result = {"why_result", at->type};
    lvalue all[] = {left, right, result};
    if (!type_is_integer(left.type) || !type_is_integer(right.type) ||
        at->type.kind == CXType_Bool || !strchr("+-*/", op))
        return;
    if (op == '/') {
        text_printf(out, "if (%s > 1 || %s + 1 < 0) if (%s %% %s)", right.name,
                    right.name, left.name, right.name);
        all[2] = (lvalue){pooled("(%s %% %s)", left.name, right.name), right.type};
        add_note(at, "!remainder", "$ / $ drops a remainder of $", all, out);
        return;
    }
    text_printf(out, "%s why_result; if (__builtin_%s_overflow(%s, %s, &why_result))",
                type_name(at->type),
                op == '+'   ? "add"
                : op == '-' ? "sub"
                            : "mul",
                left.name, right.name);
    if (type_is_unsigned(at->type))
        add_note(at, "!wrapped", pooled("$ %c $ wraps round to $", op), all, out);
    else
        add_note(at,
                 type_bits(at->type) < type_bits(right.type) ? "!lost-bits"
                                                             : "!overflow",
                 pooled("$ %c $ does not fit %s", op, type_name(at->type)), all, out);
}

static void write_binary(const syntax *tree, const node *at, text *out) {
    text_add(out, "({ ");
    lvalue left = hold(tree, at->children[0], out);
    lvalue right = hold(tree, at->children[1], out);
    const char *result = pooled("(%s %s %s)", left.name, at->op, right.name);
    if (node_compares(at)) {
        lvalue all[] = {left, right};
        for (int truth = 1; truth >= 0; truth--) {
            text_add(out, truth ? pooled("if %s {", result) : "} else {");
            add_note(at, "compare",
                     pooled("$ %s $ is %s", at->op, truth ? "true" : "false"), all,
                     out);
        }
        text_add(out, "}");
    } else {
        add_arithmetic_marks(at, *at->op, left, right, out);
    }
    text_printf(out, "%s; })", result);
}

// x += y, x++ and their kin.
static void write_update(const syntax *tree, const node *at, text *out) {
    const char *place = pooled("why_place%zu", at->id);
    text_printf(out, "({ __auto_type %s = &(", place);
    write_node((void *)tree, at->children[0], out);
    text_add(out, "); ");
    lvalue target = {pooled("(*%s)", place), at->type};
    lvalue amount =
        at->count == 2 ? hold(tree, at->children[1], out) : (lvalue){"1", at->type};
    add_arithmetic_marks(at, *at->op, target, amount, out);
    bool prefix = at->children[0]->start > at->start;
    text_printf(out, "__auto_type why_value = (%s %s %s);",
                prefix ? at->op : target.name, prefix ? target.name : at->op,
                at->count == 2 ? amount.name : "");
    add_note(at, "set", "$", &target, out);
    text_add(out, "why_value; })");
}

static void write_operation(const syntax *tree, const node *at, text *out) {
    bool numbers = at->count && type_is_number(at->children[0]->type) &&
                   type_is_number(node_last(at)->type);
    if (numbers && at->count == 2 && (node_compares(at) || node_op_in(at, "+ - * /")))
        write_binary(tree, at, out);
    else if (numbers && node_assigns(at) && !node_op_in(at, "="))
        write_update(tree, at, out);
    else
        node_write_parts(tree, at, write_node, (void *)tree, out);
}

static void add_conversion_mark(const node *at, lvalue value, text *out) {
    CXType to =
        at->parent->kind == CXCursor_CStyleCastExpr ? at->parent->type : at->used_as;
    lvalue both[] = {value, {"why_converted", to}};
    bool resigns = type_is_integer(to) && type_bits(to) >= type_bits(value.type);
    bool drops = type_is_real(value.type) && !type_is_real(to);
    text_printf(out, "%s why_converted = %s; if (", type_name(to), value.name);
    if (type_is_real(value.type) || type_is_real(to))
        text_printf(out, "(long double)why_converted != (long double)%s)", value.name);
    else
        text_printf(out, "(%s)why_converted != %s || (why_converted < 0) != (%s < 0))",
                    type_name(value.type), value.name, value.name);
    add_note(at,
             drops     ? "!remainder"
             : resigns ? "!wrapped"
                       : "!lost-bits",
             pooled("$ becomes $ as %s", type_name(to)), both, out);
}

static bool may_lose(const node *at) {
    CXType to =
        at->parent->kind == CXCursor_CStyleCastExpr ? at->parent->type : at->used_as;
    if (!type_is_number(at->type) || !type_is_number(to) || to.kind == CXType_Bool ||
        to.kind == CXType_Enum || at->type.kind == CXType_Enum ||
        at->type.kind == CXType_Bool || at->kind == CXCursor_IntegerLiteral)
        return false;
    return type_is_real(to) != type_is_real(at->type) ||
           type_bits(to) < type_bits(at->type) ||
           type_is_unsigned(to) != type_is_unsigned(at->type);
}

// The kind of note that a value gets for where it stands, or NULL.
static const char *role_of(const syntax *tree, const node *at) {
    const node *parent = at->parent;
    if (parent->kind == CXCursor_VarDecl ||
        (node_op_in(parent, "=") && !node_is_place(at)))
        return "store";
    if (parent->kind == CXCursor_ReturnStmt)
        return "return";
    if (node_is_condition(tree, at) && parent->kind != CXCursor_ConditionalOperator)
        return "test";
    bool asked = node_op_in(parent, "&& || !") || node_is_condition(tree, at) ||
                 parent->kind == CXCursor_SwitchStmt;
    bool passed = parent->kind == CXCursor_CallExpr &&
                  parent->type.kind == CXType_Void &&
                  at->kind != CXCursor_IntegerLiteral;
    const node *bare = node_unwrapped(at);
    return (asked && !node_compares(bare) && !node_op_in(bare, "&& || !")) || passed
               ? "value"
               : NULL;
}

static void write_value(const syntax *tree, const node *at, text *out) {
    const char *role = role_of(tree, at);
    if (node_is_place(at) || !(role || may_lose(at)) ||
        !(type_is_number(at->used_as) || at->used_as.kind == CXType_Record)) {
        write_operation(tree, at, out);
        return;
    }
    lvalue value = {pooled("why_value%zu", at->id), at->type};
    text_printf(out, "({ __auto_type %s = (", value.name);
    write_operation(tree, at, out);
    text_add(out, "); ");
    if (may_lose(at))
        add_conversion_mark(at, value, out);
    lvalue used = value;
    if (type_is_number(at->used_as) && role && strcmp(role, "value") != 0)
        used = (lvalue){pooled("((%s)%s)", type_name(at->used_as), value.name),
                        at->used_as};
    if (role && strcmp(role, "test") == 0)
        used.name = value.name, used.type.kind = CXType_Bool;
    if (role)
        add_note(at, role, "$", &used, out);
    text_printf(out, "%s; })", value.name);
}

// Parameters, and variables that are set from a list in braces.
static void add_variables(const node *holder, text *out) {
    for (size_t i = 0; i < holder->count; i++) {
        const node *at = holder->children[i];
        lvalue one = {pooled_clang(clang_getCursorSpelling(at->cursor)), at->type};
        bool listed =
            at->runs && at->count && node_last(at)->kind == CXCursor_InitListExpr;
        bool given = at->kind == CXCursor_ParmDecl && *one.name &&
                     (type_is_number(at->type) || at->type.kind == CXType_Record);
        if (listed || given)
            add_note(at, "set", "$", &one, out);
    }
}

static void write_node(void *context, const node *at, text *out) {
    const syntax *tree = context;
    bool jumps = at->kind >= CXCursor_GotoStmt && at->kind <= CXCursor_ReturnStmt;
    bool calls = at->kind == CXCursor_UnexposedStmt &&
                 (at->children[0]->kind == CXCursor_CallExpr ||
                  at->children[0]->kind == CXCursor_MacroExpansion);
    if (at->runs && node_is_value(at)) {
        write_value(tree, at, out);
    } else if (at->runs && at->parent->kind == CXCursor_FunctionDecl) {
        text_printf(
            out, "{ __attribute__((cleanup(why_leave))) int why_frame = why_enter(%d);",
            clang_getCursorLinkage(at->parent->cursor) == CXLinkage_External);
        add_note(at->parent, "call", "", NULL, out);
        add_variables(at->parent, out);
        node_write_parts(tree, at, write_node, context, out);
        text_add(out, "}");
    } else if (at->runs && ((jumps && !at->count) || calls)) {
        text_add(out, "{");
        add_note(at, "run", "", NULL, out);
        node_write_parts(tree, at, write_node, context, out);
        text_add(out, "}");
    } else {
        node_write_parts(tree, at, write_node, context, out);
        if (at->kind == CXCursor_DeclStmt && at->parent->kind == CXCursor_CompoundStmt)
            add_variables(at, out);
    }
}

void instrument(const syntax *tree, text *out) {
    write_node((void *)tree, tree->nodes[0], out);
}
