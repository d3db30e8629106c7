// Edits to an operator and its operands.
#include <string.h>

#include "src/why/edit.h"

static const struct {
    const char *from, *to;
    edit_kind kind;
    int cost;
} swaps[] = {
    {"< <=", "< <=", EDIT_COMPARISON, 10},
    {"> >=", "> >=", EDIT_COMPARISON, 10},
    {"< <=", "> >=", EDIT_COMPARISON, 14},
    {"> >=", "< <=", EDIT_COMPARISON, 14},
    {"== !=", "== !=", EDIT_COMPARISON, 14},
    {"== !=", "< <= > >=", EDIT_COMPARISON, 17},
    {"< <= > >=", "== !=", EDIT_COMPARISON, 19},
    {"&& ||", "&& ||", EDIT_LOGIC, 12},
    {"&& ||", "== !=", EDIT_LOGIC, 21},
    {"+ -", "+ -", EDIT_OPERATOR, 13},
    {"+ -", "*", EDIT_OPERATOR, 22},
    {"* / %", "* / %", EDIT_OPERATOR, 18},
    {"* /", "+ -", EDIT_OPERATOR, 24},
    {"& | ^", "& | ^", EDIT_OPERATOR, 16},
    {"&", "&& %", EDIT_OPERATOR, 20},
    {"&&", "&", EDIT_OPERATOR, 26},
    {"<< >>", "<< >>", EDIT_OPERATOR, 18},
    {"= += -=", "= += -=", EDIT_OPERATOR, 16},
    {"*= /= %=", "*= /= %= =", EDIT_OPERATOR, 20},
    {"|= &= ^=", "|= &= ^= =", EDIT_OPERATOR, 20},
};

static const char *joined(const syntax *tree, const node *at, const node *left,
                          const char *op, const node *right) {
    int level = precedence_of(op);
    bool tests = node_op_in(at, "&& ||") && level > precedence_of("&&");
    return fitted(at, level,
                  pooled("%s %s %s", operand_text(tree, left, tests ? PREFIX : level),
                         op, operand_text(tree, right, tests ? PREFIX : level + 1)));
}

// Whoever forgets ties forgets them on both sides, and likewise which way is up.
static const char *family_of(const char *from, const char *to) {
    bool orders = string_lists("<,<=,>,>=", from) && string_lists("<,<=,>,>=", to);
    if (orders && *from == *to)
        return to[1] ? "allow ties" : "refuse ties";
    if (string_lists("==,!=", to) && string_lists("<,<=,>,>=", from))
        return pooled("order to %s", to);
    return orders && from[1] == to[1] ? "reverse" : pooled("%s to %s", from, to);
}

static void swap_operator(edit_list *list, const node *at) {
    const node *left = at->children[0], *right = at->children[1];
    bool whole = type_is_integer(left->type) && type_is_integer(right->type);
    // An enum's constants have no order, so `<` would only switch the test off.
    bool named = node_op_in(at, "== !=") && left->type.kind == CXType_Enum;
    for (size_t i = 0; i < COUNT_OF(swaps); i++) {
        strings others = {0};
        strings_split(&others, node_op_in(at, swaps[i].from) ? swaps[i].to : "", " ");
        for (size_t k = 0; k < others.count; k++) {
            const char *op = others.items[k];
            if (strcmp(op, at->op) != 0 && !(named && strpbrk(op, "<>")) &&
                (whole || !strpbrk(op, "%^&") || op[1] == '&'))
                edit_replace(list, at, false, swaps[i].kind, swaps[i].cost,
                             joined(list->tree, at, left, op, right))
                    ->family = family_of(at->op, op);
        }
        strings_free(&others);
    }
}

// a + b / 2 for (a + b) / 2, and the reverse.
static void regroup(edit_list *list, const node *at, size_t side) {
    const syntax *tree = list->tree;
    const node *inner = node_unwrapped(at->children[side]),
               *other = at->children[!side];
    if (inner->kind != CXCursor_BinaryOperator || node_assigns(inner) ||
        (strcmp(inner->op, at->op) == 0 && !node_op_in(at, "- /")) ||
        (node_op_in(at, "&& ||") != node_op_in(inner, "&& ||")) ||
        (node_compares(at) && !node_op_in(inner, "& | ^")))
        return;
    const char *a = operand_text(tree, side ? other : inner->children[0], PREFIX);
    const char *b = operand_text(tree, inner->children[!side], PREFIX);
    const char *c = operand_text(tree, side ? inner->children[1] : other, PREFIX);
    edit_replace(list, at, true, EDIT_ORDER, 20,
                 fitted(at, precedence_of(inner->op),
                        side ? pooled("(%s %s %s) %s %s", a, at->op, b, inner->op, c)
                             : pooled("%s %s (%s %s %s)", a, inner->op, b, at->op, c)));
}

static void change_rounding(edit_list *list, const node *at) {
    const char *a = operand_text(list->tree, at->children[0], PREFIX);
    const char *b = operand_text(list->tree, at->children[1], PREFIX);
    int sum = precedence_of("+"), product = precedence_of("*");
    if (node_op_in(at, "%")) {
        edit_replace(list, at, false, EDIT_DIVISION, 17,
                     fitted(at, product, pooled("(%s %% %s + %s) %% %s", a, b, b, b)))
            ->family = "wrap";
        return;
    }
    edit_replace(list, at, true, EDIT_DIVISION, 14,
                 fitted(at, product, pooled("(double)%s / %s", a, b)))
        ->family = "real";
    edit_replace(list, at, false, EDIT_DIVISION, 17,
                 fitted(at, sum, pooled("%s / %s - (%s %% %s < 0)", a, b, a, b)))
        ->family = "down";
    edit_replace(list, at, false, EDIT_DIVISION, 19,
                 fitted(at, sum, pooled("%s / %s + (%s %% %s > 0)", a, b, a, b)))
        ->family = "up";
}

// x < 0 for x % size < 0: a negative quotient needs no mending if it is exact.
static void test_remainder(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const char *tested = node_text(tree, at);
    for (size_t i = 0; i < tree->count; i++) {
        const node *division = tree->nodes[i];
        if (node_op_in(division, "/") && type_is_integer(division->type) &&
            !strcmp(node_text(tree, division->children[0]), tested) &&
            scope_admits(at, division))
            edit_replace(list, at, true, EDIT_DIVISION, 15,
                         pooled("%s %% %s", tested,
                                operand_text(tree, division->children[1], PREFIX)))
                ->family = "remainder";
    }
}

// turn == 1, for turn == 1 || turn == 5.
static void add_alternatives(edit_list *list, const node *at) {
    const char *joint = node_op_in(at, "==") ? "||" : "&&";
    for (int value = -1; value < 8; value++)
        edit_replace(
            list, at, false, EDIT_GUARD, 25,
            fitted(at, precedence_of(joint),
                   pooled("%s %s %s %s %d", node_text(list->tree, at), joint,
                          node_text(list->tree, at->children[0]), at->op, value)));
}

static void edit_binary(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const node *left = at->children[0], *right = at->children[1];
    if (!type_is_number(left->type) || !type_is_number(right->type))
        return;
    if (node_op_in(at, "=") && left->type.kind == CXType_Bool) {
        edit_replace(list, at, false, EDIT_LOGIC, 18,
                     pooled("%s = !%s", node_text(tree, left), node_text(tree, left)));
        edit_replace(list, at, false, EDIT_LOGIC, 16,
                     joined(tree, at, left, "|=", right));
        edit_replace(list, at, false, EDIT_LOGIC, 16,
                     joined(tree, at, left, "&=", right));
    } else {
        swap_operator(list, at);
    }
    bool alone = at->parent->kind == CXCursor_UnexposedStmt;
    if (node_op_in(at, alone ? "==" : "=") && node_is_access(left))
        edit_replace(list, at, false, EDIT_OPERATOR, 11,
                     joined(tree, at, left, alone ? "=" : "==", right));
    if (node_op_in(at, "=") && node_is_access(right))
        edit_replace(list, at, false, EDIT_ORDER, 22,
                     joined(tree, at, right, "=", left));
    if (node_assigns(at) || node_op_in(at, ","))
        return;
    if (node_op_in(at, "== !=") && right->kind == CXCursor_IntegerLiteral &&
        (list->groups & EDITS_OMISSIONS))
        add_alternatives(list, at);
    if (node_op_in(at, "<") && !strcmp(node_text(tree, right), "0"))
        test_remainder(list, left);
    const node *inner = node_unwrapped(left);
    if (node_compares(at) && node_compares(inner)) // a < b < c
        edit_replace(list, at, false, EDIT_LOGIC, 11,
                     fitted(at, precedence_of("&&"),
                            pooled("%s && %s %s %s", node_text(tree, inner),
                                   node_text(tree, inner->children[1]), at->op,
                                   node_text(tree, right))))
            ->family = "chain";
    for (size_t side = 0; side < 2; side++) {
        const node *kept = at->children[side];
        regroup(list, at, side);
        if (!node_compares(at))
            edit_replace(list, at, !type_same(at->type, kept->type), EDIT_EXTRA, 19,
                         fitted(at, node_precedence(kept), node_text(tree, kept)))
                ->family =
                pooled("drop %s %s", at->op, node_text(tree, at->children[!side]));
    }
    if (node_op_in(at, "- / % << >>"))
        edit_replace(list, at, false, EDIT_ORDER, 14,
                     joined(tree, at, right, at->op, left))
            ->family = pooled("turn %s", at->op);
    if (node_op_in(at, "/ %") && type_is_integer(at->type))
        change_rounding(list, at);
}

static void edit_unary(edit_list *list, const node *at) {
    const node *inner = at->children[0];
    const char *operand = node_text(list->tree, inner);
    if (node_op_in(at, "- ! ~") && type_is_number(inner->type))
        edit_replace(list, at, false, node_op_in(at, "!") ? EDIT_LOGIC : EDIT_SIGN, 15,
                     operand);
    if (!node_op_in(at, "++ --"))
        return;
    bool after = inner->start == at->start;
    const char *other = node_op_in(at, "++") ? "--" : "++";
    edit_replace(list, at, false, EDIT_OPERATOR, 15,
                 after ? pooled("%s%s", operand, other)
                       : pooled("%s%s", other, operand));
    if (!clang_isStatement(at->parent->kind) || node_is_condition(list->tree, at))
        edit_replace(list, at, false, EDIT_OFF_BY_ONE, 15,
                     after ? pooled("%s%s", at->op, operand)
                           : pooled("%s%s", operand, at->op));
}

void find_operator_edits(edit_list *list, const node *at) {
    if (*at->op && at->count == 2)
        edit_binary(list, at);
    else if (*at->op)
        edit_unary(list, at);
    if (at->kind != CXCursor_ConditionalOperator)
        return;
    for (size_t arm = 1; arm < 3; arm++)
        edit_replace(list, at, false, EDIT_EXTRA, 24,
                     node_text(list->tree, at->children[arm]));
}
