// Edits that drop, move and add statements.
#include <string.h>

#include "src/why/edit.h"

enum { MOST_TARGETS = 10, MOST_SOURCES = 6, MOST_NEGATED = 2, MOST_RETURNS = 5 };

static bool is_label(const node *at) {
    return at->kind == CXCursor_CaseStmt || at->kind == CXCursor_DefaultStmt ||
           at->kind == CXCursor_LabelStmt;
}

static bool jumps(const node *at) {
    return at->kind >= CXCursor_GotoStmt && at->kind <= CXCursor_ReturnStmt;
}

static bool in_loop(const node *at) {
    while (at->parent && !node_is_loop(at->parent))
        at = at->parent;
    return at->parent != NULL;
}

// Adds a statement before one in a block, or after it.
static edit *insert(edit_list *list, const node *at, bool after, edit_kind kind,
                    int cost, const char *statement) {
    size_t offset = after ? at->end : at->start;
    if (at->parent->kind == CXCursor_CompoundStmt || is_label(at->parent))
        return edit_add(list,
                        (edit){kind, cost, offset, offset,
                               pooled(after ? " %s" : "%s ", statement), .site = at});
    const char *own = node_text(list->tree, at);
    return edit_replace(
        list, at, false, kind, cost,
        pooled("{ %s %s }", after ? own : statement, after ? statement : own));
}

static void change_keyword(edit_list *list, const node *at, int cost, const char *from,
                           const char *to) {
    edit_add(list, (edit){EDIT_FLOW, cost, at->start, at->start + strlen(from), to,
                          .site = at});
}

static void reverse_loop(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const node *start = at->children[0], *test = at->children[1];
    if (start->kind != CXCursor_DeclStmt || start->count != 1 ||
        !start->children[0]->count || !node_op_in(test, "< <=") ||
        !node_op_in(at->children[2], "++"))
        return;
    const char *name = node_text(tree, test->children[0]);
    edit_add(
        list,
        (edit){EDIT_ORDER, 26, start->start, at->children[2]->end,
               pooled("int64_t %s = (int64_t)%s%s; %s >= (int64_t)%s; %s--", name,
                      operand_text(tree, test->children[1], PREFIX),
                      node_op_in(test, "<") ? " - 1" : "", name,
                      operand_text(tree, node_last(start->children[0]), PREFIX), name),
               .site = at});
}

static void change_flow(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const char *own = node_text(tree, at);
    if (jumps(at) && in_loop(at)) {
        int cost = at->kind == CXCursor_ReturnStmt ? 20 : 13;
        if (at->kind != CXCursor_BreakStmt)
            edit_replace(list, at, false, EDIT_FLOW, cost, "break;");
        if (at->kind != CXCursor_ContinueStmt)
            edit_replace(list, at, false, EDIT_FLOW, cost, "continue;");
    }
    if (at->kind == CXCursor_ReturnStmt && at->count && in_loop(at) &&
        at->children[0]->used_as.kind == CXType_Bool &&
        !node_is_named_constant(at->children[0])) {
        // The first turn of the loop has the last word.
        const node *test = at->children[0];
        const char *opposite = node_op_in(test, "!")
                                   ? node_text(tree, node_unwrapped(test->children[0]))
                                   : pooled("!%s", operand_text(tree, test, PREFIX));
        edit_replace(list, at, false, EDIT_FLOW, 15,
                     pooled("{ if (%s) return true; }", node_text(tree, test)));
        edit_replace(list, at, false, EDIT_FLOW, 15,
                     pooled("{ if (%s) return false; }", opposite));
    }
    CXType result = clang_getResultType(node_within(at, CXCursor_FunctionDecl)->type);
    if (at->kind == CXCursor_UnexposedStmt && at->count &&
        at->children[0]->kind == CXCursor_CallExpr && result.kind != CXType_Void &&
        type_same(at->children[0]->type, result))
        edit_replace(list, at, false, EDIT_FLOW, 14, pooled("return %s", own));
    bool leaves_turn = strstr(own, "break") || strstr(own, "continue");
    if (at->kind == CXCursor_WhileStmt && string_starts(own, "while") && !leaves_turn)
        change_keyword(list, at, 22, "while", "if");
    if (at->kind == CXCursor_ForStmt && at->count == 4)
        reverse_loop(list, at);
    if (at->kind != CXCursor_IfStmt)
        return;
    const char *first = syntax_text(tree, at->start, at->children[1]->end);
    if (at->count == 2 && !jumps(at->children[1]) && !leaves_turn)
        change_keyword(list, at, 17, "if", "while");
    if (at->children[1]->kind != CXCursor_NullStmt)
        edit_replace(list, at, false, EDIT_EXTRA, 22, node_text(tree, at->children[1]));
    const node *chain =
        at; // what follows an `else` that is dropped leaves the whole chain
    while (chain->parent->kind == CXCursor_IfStmt && chain == node_last(chain->parent))
        chain = chain->parent;
    if (at->count == 3)
        edit_add(list, (edit){EDIT_FLOW, 16, at->children[1]->end,
                              at->children[2]->start, " ", .site = chain});
    if (at->count != 2 || at->parent->kind != CXCursor_CompoundStmt ||
        at == node_last(at->parent))
        return;
    const node *next = at->parent->children[node_position(at) + 1];
    if (next->kind == CXCursor_DeclStmt || is_label(next) || jumps(at->children[1]))
        return;
    size_t one = list->count;
    edit_replace(list, next, false, EDIT_FLOW, 0, ";");
    edit_replace(list, at, false, EDIT_FLOW, 0,
                 pooled("%s else %s", first, node_text(tree, next)));
    edit_pair(list, one, one + 1, 19);
}

// Each simple statement of the function, moved to this place or repeated here.
static void bring_statements(edit_list *list, const node *at, bool after) {
    const syntax *tree = list->tree;
    const node *function = node_within(at, CXCursor_FunctionDecl);
    for (size_t i = function->id;
         i < tree->count && tree->nodes[i]->start < function->end; i++) {
        const node *other = tree->nodes[i];
        bool simple = other->kind == CXCursor_UnexposedStmt ||
                      (other->kind == CXCursor_IfStmt && other->parent == at->parent) ||
                      (other->kind == CXCursor_ReturnStmt && after);
        bool near = other->parent == at->parent ||
                    other->parent == at->parent->parent->parent ||
                    other->parent == at->parent->parent;
        bool omissions = list->groups & EDITS_OMISSIONS;
        if (!simple || !other->runs || node_contains(other, at) ||
            !scope_admits(at, other) ||
            (!after && other->parent == at->parent &&
             node_position(other) + 1 == node_position(at)) ||
            !(omissions ||
              (near && other->line <= at->line + 3 && at->line <= other->line + 3)))
            continue;
        size_t one = list->count;
        edit_replace(list, other, false, EDIT_MOVE, 0, ";");
        insert(list, at, after, EDIT_MOVE, omissions ? 27 : 0, node_text(tree, other));
        edit_pair(list, one, one + 1, near ? 20 : 23);
    }
}

static void add_assignments(edit_list *list, const node *at, bool after) {
    lvalues scope = scope_at(list->tree, at);
    const char *function =
        node_text(list->tree, node_within(at, CXCursor_FunctionDecl));
    for (size_t i = 0, targets = 0; i < scope.count && targets < MOST_TARGETS; i++) {
        lvalue target = scope.items[i];
        bool number = type_is_number(target.type),
             flag = target.type.kind == CXType_Bool;
        if (clang_isConstQualifiedType(target.type) ||
            (!number && target.type.kind != CXType_Record))
            continue;
        targets++;
        const char *forms[] = {flag ? "false" : "0",
                               flag ? "true" : pooled("%s + 1", target.name),
                               pooled("%s%s", flag ? "!" : "-", target.name),
                               pooled("%s - 1", target.name)};
        for (size_t k = 0; number && k < COUNT_OF(forms) - flag; k++)
            insert(list, at, after, EDIT_MISSING, 25,
                   pooled("%s = %s;", target.name, forms[k]));
        for (size_t k = 0, sources = 0;
             (after || node_is_loop(at)) && k < scope.count && sources < MOST_SOURCES;
             k++)
            if (k != i && type_same(scope.items[k].type, target.type) &&
                strstr(function, scope.items[k].name) && ++sources)
                insert(list, at, after, EDIT_MISSING, 26,
                       pooled("%s = %s;", target.name, scope.items[k].name));
        if (number && !flag && !after && targets <= MOST_NEGATED &&
            !type_is_unsigned(target.type))
            insert(list, at, after, EDIT_GUARD, 27,
                   pooled("if (" ANY_TEST ") %s = -%s;", target.name, target.name))
                ->operands = test_operands(list->tree, at);
        if (number && !flag && !after)
            insert(list, at, after, EDIT_GUARD, 27,
                   pooled("if (%s < 0) %s = 0;", target.name, target.name));
    }
}

static void add_guards(edit_list *list, const node *at) {
    const syntax *tree = list->tree;
    const node *function = node_within(at, CXCursor_FunctionDecl);
    CXType result = clang_getResultType(function->type);
    strings actions = {0};
    if (result.kind == CXType_Bool)
        strings_split(&actions, "return false;,return true;", ",");
    else if (result.kind == CXType_Void || type_is_number(result))
        strings_add(&actions, result.kind == CXType_Void ? "return;" : "return 0;");
    for (size_t i = function->id;
         i < tree->count && tree->nodes[i]->start < function->end &&
         actions.count < MOST_RETURNS && result.kind != CXType_Bool;
         i++) {
        const node *other = tree->nodes[i];
        if (other->kind == CXCursor_ReturnStmt && other != at &&
            scope_admits(at, other) && !strings_has(&actions, node_text(tree, other)))
            strings_add(&actions, node_text(tree, other));
    }
    if (in_loop(at))
        strings_split(&actions, "continue;,break;", ",");
    lvalues operands = test_operands(tree, at);
    for (size_t i = 0; i < actions.count; i++)
        insert(list, at, false, EDIT_GUARD, 26,
               pooled("if (" ANY_TEST ") %s", actions.items[i]))
            ->operands = operands;
    if (at->kind == CXCursor_UnexposedStmt && at->parent->kind == CXCursor_CompoundStmt)
        edit_replace(list, at, false, EDIT_GUARD, 27,
                     pooled("if (" ANY_TEST ") %s", node_text(tree, at)))
            ->operands = operands;
    strings_free(&actions);
}

// Variables that are declared outside a loop, and should start again with each turn.
static void start_afresh(edit_list *list, const node *at) {
    for (size_t i = node_within(at, CXCursor_FunctionDecl)->id; i < at->id; i++) {
        const node *group = list->tree->nodes[i];
        if (group->kind != CXCursor_DeclStmt || !node_contains(group->parent, at) ||
            group->parent->kind != CXCursor_CompoundStmt)
            continue;
        const char *resets = "";
        for (size_t k = 0; k < group->count; k++) {
            const node *one = group->children[k], *value = node_last(one);
            if (one->runs && value && value->runs && node_is_value(value) &&
                !clang_isConstQualifiedType(one->type) &&
                one->type.kind != CXType_ConstantArray)
                resets = pooled("%s%s%s = %s;", resets, *resets ? " " : "",
                                pooled_clang(clang_getCursorSpelling(one->cursor)),
                                node_text(list->tree, value));
        }
        if (*resets)
            insert(list, at, false, EDIT_MISSING, 18, resets);
    }
}

static void give_first_value(edit_list *list, const node *at) {
    const char *name = pooled_clang(clang_getCursorSpelling(at->cursor));
    if (!clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(at->cursor)) ||
        at->parent->parent->kind != CXCursor_CompoundStmt || !type_is_number(at->type))
        return;
    bool flag = at->type.kind == CXType_Bool;
    for (int value = 0; value < 2; value++)
        insert(list, at->parent, true, EDIT_MISSING, 13,
               pooled("%s = %s;", name,
                      value ? (flag ? "true" : "1") : (flag ? "false" : "0")));
}

void find_statement_edits(edit_list *list, const node *at) {
    if (at->kind == CXCursor_VarDecl && at->runs)
        give_first_value(list, at);
    if (!node_is_statement(at) || is_label(at) || at->kind == CXCursor_CompoundStmt ||
        string_starts(list->tree->code + at->start, "(void)"))
        return;
    const node *parent = at->parent;
    bool in_block = parent->kind == CXCursor_CompoundStmt;
    bool ends = (!in_block || at == node_last(parent)) && !jumps(at) &&
                at->kind != CXCursor_DeclStmt;
    bool returns = at->kind == CXCursor_ReturnStmt &&
                   parent->parent->kind == CXCursor_FunctionDecl;
    if (at->kind != CXCursor_DeclStmt && at->kind != CXCursor_NullStmt && !returns)
        edit_replace(list, at, false, EDIT_EXTRA, at->kind == CXCursor_IfStmt ? 17 : 19,
                     ";");
    change_flow(list, at);
    if (list->groups & EDITS_NARROWER)
        return;
    if (in_block)
        bring_statements(list, at, false);
    if (ends)
        bring_statements(list, at, true);
    if (!jumps(at) && (ends ? in_loop(at) || is_label(parent)
                            : node_within(at, CXCursor_SwitchStmt) != NULL))
        insert(list, at, true, EDIT_MISSING, 20, "break;");
    if (in_block && at == parent->children[0] && node_is_loop(parent->parent))
        start_afresh(list, at);
    if (!(list->groups & EDITS_OMISSIONS))
        return;
    if (in_block &&
        (at == parent->children[0] ? in_loop(at) : jumps(at) || node_is_loop(at)))
        add_assignments(list, at, false);
    if (at->kind != CXCursor_DeclStmt && !jumps(at) &&
        (ends || (in_block && jumps(parent->children[node_position(at) + 1]))))
        add_assignments(list, at, true);
    if (in_block)
        add_guards(list, at);
}
