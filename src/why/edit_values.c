// Edits that put another value in a value's place.
#include <string.h>

#include "src/why/edit.h"

static bool is_truth(const syntax *tree, const node *at) {
    return at->type.kind == CXType_Bool || at->used_as.kind == CXType_Bool ||
           node_compares(at) || node_op_in(node_unwrapped(at), "&& || !") ||
           node_compares(node_unwrapped(at)) || node_is_condition(tree, at) ||
           node_op_in(at->parent, "&& || !");
}

// Whether two names differ as x1 and y1 do, or a.width and b.width: in one part.
static bool akin(const char *a, const char *b) {
    size_t front = 0, back = 0, a_length = strlen(a), b_length = strlen(b);
    while (a[front] && a[front] == b[front])
        front++;
    while (back < a_length && back < b_length &&
           a[a_length - 1 - back] == b[b_length - 1 - back])
        back++;
    size_t rest = front + back < a_length ? a_length - front - back : 0;
    return front + back > 0 ? !memchr(a + front, '.', rest) : a_length + b_length == 2;
}

// The other side of the comparison or the `=` that `at` is a side of, or "".
static const char *other_side(const syntax *tree, const node *at) {
    const node *parent = at->parent;
    return node_compares(parent) || node_op_in(parent, "=")
               ? node_text(tree, parent->children[at == parent->children[0]])
               : "";
}

// Without it, whatever went into the variable would be thrown away.
static bool is_only_use(const syntax *tree, const node *at) {
    if (at->kind != CXCursor_DeclRefExpr || node_is_place(at))
        return false;
    CXCursor variable = clang_getCursorReferenced(at->cursor);
    for (size_t i = 0; i < tree->count; i++) {
        const node *other = tree->nodes[i], *whole = other;
        if (other == at || other->kind != CXCursor_DeclRefExpr ||
            !clang_equalCursors(clang_getCursorReferenced(other->cursor), variable))
            continue;
        while (whole->parent->kind == CXCursor_MemberRefExpr)
            whole = whole->parent;
        if (!node_assigns(whole->parent) || !node_is_place(whole))
            return false;
    }
    return true;
}

static void use_other_variable(edit_list *list, const node *at, int cost) {
    const char *own = node_text(list->tree, at);
    cost += is_only_use(list->tree, at) ? 3 : 0;
    bool place = node_is_place(at), number = type_is_number(at->type) && !place;
    bool index = at->parent->kind == CXCursor_ArraySubscriptExpr;
    lvalues scope = scope_at(list->tree, at);
    for (size_t i = 0; i < scope.count; i++) {
        lvalue other = scope.items[i];
        bool same = type_same(at->type, other.type);
        bool near =
            number && type_is_number(other.type) &&
            (other.type.kind == CXType_Bool) == (at->type.kind == CXType_Bool) &&
            !(type_is_real(other.type) &&
              (index || node_op_in(at->parent, "% & | ^ << >>")));
        if (strcmp(own, other.name) == 0 || !(same || near) ||
            strcmp(other_side(list->tree, at), other.name) == 0 ||
            (place && node_assigns(at->parent) &&
             clang_isConstQualifiedType(other.type)))
            continue;
        bool retyped = !same && (type_is_real(other.type) ||
                                 type_bits(other.type) > type_bits(at->used_as));
        edit_replace(list, at, retyped, EDIT_VARIABLE,
                     cost + (akin(own, other.name) ? 0 : 4) + (same ? 0 : 1),
                     other.name)
            ->family = pooled("%s to %s", own, other.name);
    }
}

typedef struct {
    const syntax *tree;
    const char *from, *to;
} renaming;

static void write_renamed(void *context, const node *at, text *out) {
    const renaming *self = context;
    if (strcmp(node_text(self->tree, at), self->from) == 0)
        text_add(out, self->to);
    else
        node_write_parts(self->tree, at, write_renamed, context, out);
}

// r = -r for p = -p: a line that was copied, and not changed.
static void update_other_variable(edit_list *list, const node *at) {
    const node *target = at->children[0];
    const char *own = node_text(list->tree, target);
    lvalues scope = scope_at(list->tree, at);
    for (size_t i = 0; i < scope.count; i++) {
        lvalue other = scope.items[i];
        if (!type_same(target->type, other.type) || !akin(own, other.name))
            continue;
        text value = {0};
        write_renamed(&(renaming){list->tree, own, other.name}, at->children[1],
                      &value);
        if (strcmp(value.data, node_text(list->tree, at->children[1])) != 0 &&
            !strchr(value.data, '\n'))
            edit_replace(list, at, false, EDIT_VARIABLE, 15,
                         pooled("%s = %s", other.name, value.data));
        text_free(&value);
    }
}

// a = b; b = a: the next statement wanted the value that this one overwrites.
static void keep_old_value(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const node *statement = at->parent, *block = statement->parent;
    if (statement->kind != CXCursor_UnexposedStmt ||
        block->kind != CXCursor_CompoundStmt || statement == node_last(block))
        return;
    const node *next = block->children[node_position(statement) + 1];
    if (next->kind != CXCursor_UnexposedStmt || !next->count ||
        !node_assigns(next->children[0]) || next->children[0]->count != 2)
        return;
    const node *value = next->children[0]->children[1];
    const char *own = node_text(tree, at->children[0]);
    text renamed = {0};
    write_renamed(&(renaming){tree, own, "old_value"}, value, &renamed);
    if (strstr(renamed.data, "old_value") && !strchr(renamed.data, '\n')) {
        size_t one = list->count;
        edit_replace(list, statement, false, EDIT_OVERWRITTEN, 0, ";")->incidental =
            true;
        edit_replace(list, next, false, EDIT_OVERWRITTEN, 0,
                     pooled("{ %s old_value = %s; %s %s %s %s; }",
                            type_is_number(at->type)
                                ? type_name(at->type)
                                : pooled_clang(clang_getTypeSpelling(
                                      clang_getCursorType(at->children[0]->cursor))),
                            own, node_text(tree, statement),
                            node_text(tree, next->children[0]->children[0]),
                            next->children[0]->op, renamed.data));
        edit_pair(list, one, one + 1, 16);
    }
    text_free(&renamed);
}

static void use_other_field(edit_list *list, const node *at) {
    const node *whole = at->children[0];
    bool points = whole->type.kind == CXType_Pointer;
    const char *own = pooled_clang(clang_getCursorSpelling(at->cursor));
    lvalues fields =
        type_members(points ? clang_getPointeeType(whole->type) : whole->type);
    for (size_t i = 0; i < fields.count; i++) {
        const char *name = fields.items[i].name;
        if (strcmp(name, own) == 0 || !type_same(fields.items[i].type, at->type))
            continue;
        const char *field =
            pooled("%s%s%s", node_text(list->tree, whole), points ? "->" : ".", name);
        edit_replace(list, at, false, EDIT_VARIABLE, 13, field)->family =
            pooled(".%s to .%s", own, name);
        // y2 += h for y1 -= h: whoever takes the wrong side moves it the wrong way too.
        if (node_is_place(at) && node_op_in(at->parent, "+= -="))
            edit_replace(list, at->parent, false, EDIT_VARIABLE, 18,
                         pooled("%s %s %s", field, *at->parent->op == '+' ? "-=" : "+=",
                                node_text(list->tree, at->parent->children[1])));
    }
}

// x for y and y for x, in one line.
static void exchange_with_later(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    for (size_t i = at->id + 1; i < tree->count && tree->nodes[i]->line == at->line;
         i++) {
        const node *other = tree->nodes[i];
        if (!other->runs || !node_is_access(other) || node_is_place(other) ||
            other->parent == at->parent || !type_same(other->type, at->type) ||
            other->start < at->end || !scope_admits(at, other) ||
            strcmp(node_text(tree, at), node_text(tree, other)) == 0 ||
            !akin(node_text(tree, at), node_text(tree, other)))
            continue;
        size_t one = list->count;
        edit_replace(list, at, false, EDIT_VARIABLE, 0, node_text(tree, other));
        edit_replace(list, other, false, EDIT_VARIABLE, 0, node_text(tree, at));
        edit_pair(list, one, one + 1, 16);
    }
}

static void extend(edit_list *list, const node *at, edit_kind kind, int cost,
                   const char *op, const char *operand, bool retyped) {
    int level = precedence_of(op);
    edit_replace(
        list, at, retyped, kind, cost,
        fitted(at, level,
               pooled("%s %s %s", operand_text(list->tree, at, level), op, operand)))
        ->family = pooled("%s %s", op, operand);
}

static void add_missing_terms(edit_list *list, const node *at) {
    lvalues scope = scope_at(list->tree, at);
    for (size_t i = 0, used = 0; i < scope.count && used < 8; i++) {
        lvalue other = scope.items[i];
        if (!type_is_integer(other.type) || other.type.kind == CXType_Bool)
            continue;
        used++;
        for (const char *op = "*+-"; *op; op++)
            extend(list, at, EDIT_FORMULA, 27, pooled("%c", *op), other.name,
                   type_bits(other.type) > type_bits(at->used_as));
    }
    const char *seen = "";
    for (size_t i = 0, used = 0; i < list->tree->count && used < 3; i++) {
        const node *other = list->tree->nodes[i];
        const char *modulus = other->kind == CXCursor_IntegerLiteral
                                  ? pooled(" %s ", node_text(list->tree, other))
                                  : " 0 ";
        if (strstr(" 0  1  2 ", modulus) || strstr(seen, modulus) ||
            !node_op_in(at, "+ -"))
            continue;
        used++;
        seen = pooled("%s%s", seen, modulus);
        extend(list, at, EDIT_FORMULA, 22, "%", node_text(list->tree, other), false);
    }
}

static void adjust_number(edit_list *list, const node *at, bool literal) {
    const syntax *tree = list->tree;
    const char *own = operand_text(tree, at, TIGHTEST);
    bool whole = !node_op_in(at->parent, "+ - * / %") || node_op_in(at->parent, "/ %");
    if (whole && strcmp(own, "0") != 0 && !node_op_in(at, "-") &&
        !type_is_unsigned(at->type))
        edit_replace(list, at, false, EDIT_SIGN, 18,
                     fitted(at, PREFIX, pooled("-%s", own)));
    if (literal)
        return;
    if (whole || node_op_in(at->parent, "*")) {
        extend(list, at, EDIT_OFF_BY_ONE, 18, "+", "1", false);
        extend(list, at, EDIT_OFF_BY_ONE, 18, "-", "1", false);
    }
    // The size of a number is never below 0, so that edit would only switch a test off.
    bool factor = node_is_access(at) && node_op_in(at->parent, "*") &&
                  (list->groups & EDITS_OMISSIONS);
    if ((whole || factor) && !type_is_unsigned(at->type) && type_bits(at->type) <= 64 &&
        strcmp(other_side(tree, at), "0") != 0)
        edit_replace(list, at, false, EDIT_SIGN, node_is_access(at) ? 16 : 20,
                     pooled("%s(%s)", type_is_real(at->type) ? "fabs" : "llabs",
                            node_text(tree, node_unwrapped(at))))
            ->family = "size";
    if (!whole)
        return;
    if (type_is_real(at->type))
        edit_replace(list, at, false, EDIT_DIVISION, 19,
                     pooled("floor(%s)", node_text(tree, node_unwrapped(at))));
    if (!(list->groups & EDITS_OMISSIONS))
        return;
    if (node_is_access(at))
        extend(list, at, EDIT_FORMULA, 23, "*", own, false);
    extend(list, at, EDIT_FORMULA, 26, "*", "2", false);
    extend(list, at, EDIT_FORMULA, 26, "/", "2", false);
    if (type_is_real(at->type))
        extend(list, at, EDIT_FORMULA, 24, "+", "0.5", false);
    else
        add_missing_terms(list, at);
}

// A test that is missing here has often been made somewhere else in the function.
static void borrow_tests(edit_list *list, const node *at, const char *op) {
    enum { MOST_BORROWED = 10 };
    const syntax *tree = list->tree;
    const node *function = node_within(at, CXCursor_FunctionDecl);
    const char *seen = node_text(tree, at);
    for (size_t i = function->id, used = 0;
         i < tree->count && tree->nodes[i]->start < function->end &&
         used < MOST_BORROWED;
         i++) {
        const node *other = tree->nodes[i];
        if (!node_compares(other) || strstr(seen, node_text(tree, other)) ||
            !scope_admits(at, other))
            continue;
        used++;
        seen = pooled("%s %s", seen, node_text(tree, other));
        edit_replace(list, at, false, EDIT_GUARD, 21,
                     fitted(at, precedence_of(op),
                            pooled("%s %s %s", node_text(tree, other), op,
                                   operand_text(tree, at, precedence_of(op)))));
    }
}

static void adjust_truth(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    if (!node_compares(at) && !node_op_in(at, "!") && !node_op_in(at->parent, "!"))
        edit_replace(list, at, false, EDIT_LOGIC, 17,
                     pooled("!%s", operand_text(tree, at, PREFIX)));
    if (!(list->groups & EDITS_OMISSIONS) ||
        (*at->op && node_op_in(at->parent, at->op)))
        return;
    for (const char *op = "&&"; op; op = *op == '&' ? "||" : NULL) {
        if (node_op_in(at->parent, op))
            continue;
        if (node_is_condition(tree, at))
            borrow_tests(list, at, op);
        extend(list, at, EDIT_GUARD, 24, op, ANY_TEST, false);
        list->edits[list->count - 1].family = NULL;
        list->edits[list->count - 1].operands = test_operands(tree, at);
    }
}

lvalues test_operands(const syntax *tree, const node *at) {
    enum { MOST_OPERANDS = 14 };
    lvalues scope = scope_at(tree, at);
    size_t kept = 0;
    for (size_t i = 0; i < scope.count && kept < MOST_OPERANDS; i++)
        if (type_is_number(scope.items[i].type))
            scope.items[kept++] = scope.items[i];
    scope.count = kept;
    return scope;
}

void find_value_edits(edit_list *list, const node *at) {
    const node *parent = at->parent;
    if (node_op_in(at, "=") && type_is_number(at->type) &&
        !(list->groups & EDITS_NARROWER))
        update_other_variable(list, at);
    if (node_assigns(at) && at->count == 2 && !(list->groups & EDITS_NARROWER) &&
        (type_is_number(at->type) || at->type.kind == CXType_Record))
        keep_old_value(list, at);
    if (!node_is_value(at) || parent->kind == CXCursor_UnexposedStmt ||
        node_assigns(at) ||
        (parent->kind == CXCursor_CStyleCastExpr && parent->type.kind == CXType_Void))
        return;
    bool named = node_is_named_constant(at);
    bool literal = at->kind == CXCursor_IntegerLiteral;
    bool inner = parent->kind == CXCursor_MemberRefExpr;
    if (at->kind == CXCursor_MemberRefExpr && at->count)
        use_other_field(list, at);
    if (node_is_access(at) && at->type.kind != CXType_ConstantArray)
        use_other_variable(list, at, inner ? 13 : 14);
    if (!type_is_number(at->type) || node_is_place(at) ||
        parent->kind == CXCursor_ParenExpr)
        return;
    if (node_is_access(at) && at->runs && !(list->groups & EDITS_NARROWER))
        exchange_with_later(list, at);
    find_constant_edits(list, at);
    if (node_op_in(at, "+ -") && at->count == 2 &&
        at->children[1]->kind == CXCursor_IntegerLiteral &&
        !(list->groups & EDITS_NARROWER))
        use_other_variable(list, at, 17); // i - 1 for best
    if (literal || (named && (list->groups & EDITS_OMISSIONS)))
        use_other_variable(list, at, 17);
    if (!is_truth(list->tree, at))
        adjust_number(list, at, literal);
    else if (!literal && !named)
        adjust_truth(list, at);
}
