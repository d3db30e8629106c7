#include "src/why/edit.h"

#include <stdlib.h>
#include <string.h>

// Beyond this, the compiler would take too long over the schema.
enum { MOST_EDITS = 9000, MOST_SCHEMA_BYTES = 600000 };

edit *edit_add(edit_list *list, edit made) {
    *APPEND(list->edits, list->count) = made;
    return &list->edits[list->count - 1];
}

static bool passes_type_up(const node *at) {
    const node *parent = at->parent;
    if (parent->kind == CXCursor_ConditionalOperator)
        return at != parent->children[0];
    return parent->kind == CXCursor_ParenExpr ||
           (*parent->op && !node_op_in(parent, "&& || ! = ,"));
}

static const node *site_for(const node *at, bool retyped) {
    while (node_is_place(at) || (retyped && passes_type_up(at)) ||
           at->kind == CXCursor_InitListExpr) {
        at = at->parent;
        retyped &= !node_compares(at) && !node_assigns(at);
    }
    while (at && (at->kind == CXCursor_UnexposedExpr || at->kind == CXCursor_VarDecl ||
                  at->kind == CXCursor_InitListExpr || at->kind == CXCursor_DeclStmt ||
                  (at->kind == CXCursor_MacroExpansion && !node_is_value(at))))
        at = at->parent;
    return at && (at->runs || at->in_table) ? at : NULL;
}

edit *edit_replace(edit_list *list, const node *at, bool retyped, edit_kind kind,
                   int cost, const char *replacement) {
    return edit_add(list, (edit){kind, cost, at->start, at->end, replacement,
                                 .site = site_for(at, retyped)});
}

void edit_pair(edit_list *list, size_t first, size_t second, int cost) {
    if (edits_compatible(&list->edits[first], &list->edits[second]))
        *APPEND(list->mutants.items, list->mutants.count) =
            (mutant){{{(unsigned)first, 0}, {(unsigned)second, 0}}, 2, cost};
}

bool edits_compatible(const edit *a, const edit *b) {
    if (!a->site || !b->site || a == b)
        return false;
    bool a_hides = a->start < a->end && node_contains(a->site, b->site);
    bool b_hides = b->start < b->end && node_contains(b->site, a->site);
    return !a_hides && !b_hides;
}

// A schema can make only one edit at a site, so those of a family become one there.
static void merge_family(edit_list *list, size_t first) {
    edit merged = list->edits[first];
    size_t count = list->count;
    for (size_t i = first + 1; i < count && list->edits[i].start < merged.site->end;
         i++) {
        edit *next = &list->edits[i];
        if (next->site != merged.site || !next->family || next->start < merged.end ||
            strcmp(next->family, merged.family) != 0)
            continue;
        merged.replacement =
            pooled("%s%.*s%s", merged.replacement, (int)(next->start - merged.end),
                   list->tree->code + merged.end, next->replacement);
        merged.end = next->end;
        next->family = list->edits[first].family = NULL;
    }
    merged.cost += 2;
    if (!list->edits[first].family)
        edit_add(list, merged);
}

// A slip is often repeated: for x and for y, or all along a line.
static void add_family(edit_list *list, size_t first, int lines) {
    const edit *head = &list->edits[first];
    mutant all = {.cost = head->cost + 4};
    int line = edit_line(list->tree, head), last = line;
    for (size_t i = 0; i < list->count && all.count < MOST_CHOSEN; i++) {
        const edit *next = &list->edits[i];
        bool joins =
            next->family && head->family && !strcmp(next->family, head->family);
        int apart = joins ? edit_line(list->tree, next) - line : 0;
        joins &= abs(apart) <= lines && (apart >= 0 || lines > 1);
        for (size_t k = 0; joins && k < all.count; k++)
            joins = edits_compatible(next, &list->edits[all.chosen[k].edit]);
        if (joins && i < first)
            return;
        if (joins)
            all.chosen[all.count++].edit = (unsigned)i, last = line + apart;
    }
    all.cost += 2 * (last > line);
    if (all.count > 1 && (lines == 0 || last > line))
        *APPEND(list->mutants.items, list->mutants.count) = all;
}

// A missing test could stand in many places. It belongs where its fields are spoken of.
static bool mentions(const char *code, const lvalue *operand) {
    const char *field = strrchr(operand->name, '.');
    return strstr(code, field ? field : operand->name);
}

static void add_tests(edit_list *list, unsigned index) {
    const edit *guard = &list->edits[index];
    const char *nearby = node_text(list->tree, guard->site);
    for (unsigned left = 1; left <= guard->operands.count; left++) {
        bool flag = guard->operands.items[left - 1].type.kind == CXType_Bool;
        for (unsigned right = 0; right < (flag ? 1 : left); right++) {
            if (right && guard->operands.items[right - 1].type.kind == CXType_Bool)
                continue;
            int cost =
                guard->cost + !mentions(nearby, &guard->operands.items[left - 1]) +
                (right ? 2 + !mentions(nearby, &guard->operands.items[right - 1]) : 0);
            for (unsigned how = 0; how < (flag ? 2 : TEST_COMPARISONS); how++) {
                unsigned test = (left * TEST_OPERANDS + right) * TEST_COMPARISONS + how;
                *APPEND(list->mutants.items, list->mutants.count) =
                    (mutant){{{index, test}}, 1, cost};
            }
        }
    }
}

edit_list edits_find(const syntax *tree, const char *starter, unsigned groups) {
    edit_list list = {.tree = tree, .starter = starter, .groups = groups};
    size_t bytes = 0, counted = 0;
    for (size_t i = 1;
         i < tree->count && list.count < MOST_EDITS && bytes < MOST_SCHEMA_BYTES; i++) {
        const node *at = tree->nodes[i];
        find_type_edits(&list, at);
        if (at->runs || at->in_table) {
            find_operator_edits(&list, at);
            find_value_edits(&list, at);
            find_call_edits(&list, at);
            find_axis_edits(&list, at);
            find_statement_edits(&list, at);
        }
        for (; counted < list.count; counted++) {
            const edit *made = &list.edits[counted];
            bool copies = made->site && made->start < made->end;
            bytes += copies ? made->site->end - made->site->start : 0;
        }
    }
    for (size_t i = 0, count = list.count; i < count && !(groups & EDITS_NARROWER); i++)
        if (list.edits[i].family && list.edits[i].site &&
            list.edits[i].start < list.edits[i].end)
            merge_family(&list, i);
    for (unsigned i = 0; i < list.count; i++) {
        const edit *one = &list.edits[i];
        if (strstr(one->replacement, ANY_TEST))
            add_tests(&list, i);
        else if (one->cost)
            *APPEND(list.mutants.items, list.mutants.count) =
                (mutant){{{i, 0}}, 1, one->cost};
        if (one->family && one->site && !(groups & EDITS_NARROWER)) {
            add_family(&list, i, 0);
            add_family(&list, i, 1);
            add_family(&list, i, 1000);
        }
    }
    return list;
}

void edits_free(edit_list *list) {
    free(list->edits);
    free(list->mutants.items);
}

static int likeliest_first(const void *left, const void *right) {
    const mutant *a = left, *b = right;
    int order = a->cost != b->cost ? a->cost - b->cost : (int)a->count - (int)b->count;
    for (size_t i = 0; !order && i < a->count; i++)
        order = a->chosen[i].edit != b->chosen[i].edit
                    ? (int)a->chosen[i].edit - (int)b->chosen[i].edit
                    : (int)a->chosen[i].test - (int)b->chosen[i].test;
    return order;
}

void mutants_sort(mutants some) {
    if (some.count)
        qsort(some.items, some.count, sizeof *some.items, likeliest_first);
}
