// From edits to edited code.
#include <string.h>

#include "src/why/edit.h"

static const char *test_text(const edit *guard, unsigned test) {
    static const char *const comparisons[] = {"==", "!=", "<", ">", "<=", ">="};
    unsigned how = test % TEST_COMPARISONS, pair = test / TEST_COMPARISONS;
    const lvalue *left = &guard->operands.items[pair / TEST_OPERANDS - 1];
    unsigned right = pair % TEST_OPERANDS;
    if (left->type.kind == CXType_Bool)
        return pooled("%s%s", how ? "" : "!", left->name);
    return pooled("%s %s %s", left->name, comparisons[how],
                  right ? guard->operands.items[right - 1].name : "0");
}

static void add_edited(const syntax *tree, const edit *one, unsigned test, text *out) {
    const char *rest = one->replacement, *any = strstr(rest, ANY_TEST);
    if (any) {
        text_printf(out, "%.*s%s", (int)(any - rest), rest, test_text(one, test));
        rest = any + 1;
    }
    text_add(out, rest);
    long lost = syntax_line_at(tree, one->end) - syntax_line_at(tree, one->start);
    for (const char *at = one->replacement; *at; at++)
        lost -= *at == '\n';
    text_repeat(out, "\n", lost > 0 ? (size_t)lost : 0);
}

const char *mutant_apply(const edit_list *list, const mutant *mutant) {
    const char *code = list->tree->code;
    text out = {0};
    for (size_t at = 0, next = 0; code[at]; at = next) {
        for (size_t pass = 0; pass < 2;
             pass++) { // what is added, then what is replaced
            for (size_t i = 0; i < mutant->count; i++) {
                const edit *one = &list->edits[mutant->chosen[i].edit];
                if (one->start != at || (one->end > at) != pass)
                    continue;
                add_edited(list->tree, one, mutant->chosen[i].test, &out);
                next = one->end;
            }
        }
        if (next == at)
            text_add_part(&out, code + next++, 1);
    }
    return pool_keep(text_take(&out));
}

int edit_line(const syntax *tree, const edit *edit) {
    size_t at = edit->start;
    for (const char *same = edit->replacement; *same && at < edit->end; same++) {
        at += strspn(tree->code + at, " \t\n");
        same += strspn(same, " \t\n");
        if (*same != tree->code[at] || at + 1 >= edit->end)
            break;
        at++;
    }
    return syntax_line_at(tree, at);
}
