#include "src/why/schema.h"

#include <stdlib.h>
#include <string.h>

#include "src/why/unit.h"

#define EDIT_FILE "why-edit"

enum { MOST_BUILDS = 3 };

typedef struct {
    const edit_list *list;
    size_t *first, *next; // each site's edits, as a list of their numbers plus 1
} writer;

// An edit has its number for a line number, so that a complaint names it.
static void add_edit(const writer *self, size_t index, text *out) {
    const edit *one = &self->list->edits[index];
    const char *any = strstr(one->replacement, ANY_TEST);
    text_printf(out, "\n#line %zu \"" EDIT_FILE "\"\n", index + 1);
    size_t start = out->length;
    if (one->start < one->end)
        text_add(out, syntax_text(self->list->tree, one->site->start, one->start));
    text_printf(out, " %.*s", (int)strcspn(one->replacement, ANY_TEST),
                one->replacement);
    if (any) {
        text_printf(out, "why_test(why_on[%zu], (long double[]){0", index);
        for (size_t i = 0; i < one->operands.count; i++)
            text_printf(out, ", %s", one->operands.items[i].name);
        text_printf(out, "})%s", any + 1);
    }
    if (one->start < one->end)
        text_printf(out, " %s",
                    syntax_text(self->list->tree, one->end, one->site->end));
    for (char *at = out->data + start; (at = strchr(at, '\n'));)
        *at = ' ';
}

static void write_node(void *context, const node *at, text *out);

static void write_value(writer *self, const node *at, text *out) {
    const char *cast =
        type_is_number(at->used_as) ? pooled("(%s)", type_name(at->used_as)) : "";
    text_printf(out, "(why_site(%zu) ? (", at->id);
    for (size_t i = self->first[at->id]; i; i = self->next[i - 1]) {
        if (self->next[i - 1])
            text_printf(out, "why_on[%zu] ? ", i - 1);
        text_printf(out, "%s(", cast);
        add_edit(self, i - 1, out);
        text_add(out, self->next[i - 1] ? ") : " : ")");
    }
    text_printf(out, ")\n#line 1 \"code\"\n : %s(", cast);
    node_write_parts(self->list->tree, at, write_node, self, out);
    text_add(out, "))");
}

// The edits of a statement that put something from `start` to `end`, or, with NOWHERE,
// those that replace something.
#define NOWHERE SIZE_MAX
static bool write_choices(const writer *self, const node *at, size_t offset,
                          text *out) {
    bool any = false;
    for (size_t i = self->first[at->id]; i; i = self->next[i - 1]) {
        const edit *one = &self->list->edits[i - 1];
        if ((one->start < one->end ? NOWHERE : one->start) != offset)
            continue;
        if (!any)
            text_printf(out, "%s why_site(%zu); ", offset == NOWHERE ? "{" : "",
                        at->id);
        text_printf(out, "if (why_on[%zu]) {", i - 1);
        add_edit(self, i - 1, out);
        text_add(out, offset == NOWHERE ? "} else " : "}");
        any = true;
    }
    text_add(out, any ? "\n#line 1 \"code\"\n" : "");
    return any;
}

// A table's items can be switched only in a copy that is made as the code runs.
static void copy_tables(writer *self, const node *function, text *out) {
    const node *root = function->parent;
    for (size_t i = 0; root->children[i] != function; i++) {
        const node *table = root->children[i];
        const char *name = pooled_clang(clang_getCursorSpelling(table->cursor));
        bool hidden = false;
        for (size_t k = 0; k + 1 < function->count; k++)
            hidden |= !strcmp(name, pooled_clang(clang_getCursorSpelling(
                                        function->children[k]->cursor)));
        if (!node_is_table(table) || hidden ||
            !strstr(node_text(self->list->tree, function), name))
            continue;
        text_printf(out, "__typeof__(%s) %s = ", name, name);
        write_node(self, node_last(table), out);
        text_add(out, ";");
    }
}

static void write_local_table(writer *self, const node *declaration, text *out) {
    size_t start = out->length;
    node_write_parts(self->list->tree, declaration, write_node, self, out);
    char *word = strstr(out->data + start, "static ");
    if (word && word < strchr(out->data + start, '='))
        memset(word, ' ', strlen("static"));
}

static void write_node(void *context, const node *at, text *out) {
    writer *self = context;
    const syntax *tree = self->list->tree;
    if (node_is_table(at) && at->parent == tree->nodes[0]) {
        text_add_part(out, tree->code + at->start, at->end - at->start);
        return;
    }
    if (self->first[at->id] && !clang_isStatement(at->kind)) {
        write_value(self, at, out);
        return;
    }
    bool body = at->runs && at->parent->kind == CXCursor_FunctionDecl;
    text_add(out, body ? "{ why_step(); " : "");
    if (body)
        copy_tables(self, at->parent, out);
    write_choices(self, at, at->start, out);
    bool replaced = write_choices(self, at, NOWHERE, out);
    if (at->kind == CXCursor_DeclStmt && at->count && node_is_table(node_last(at)))
        write_local_table(self, at, out);
    else
        node_write_parts(tree, at, write_node, self, out);
    text_add(out, replaced ? "}" : "");
    write_choices(self, at, at->end, out);
    text_add(out, body ? "}" : "");
}

static void write_schema(const edit_list *list, text *out) {
    writer self = {list, must_alloc(list->tree->count, sizeof(size_t)),
                   must_alloc(list->count, sizeof(size_t))};
    for (size_t i = list->count; i-- > 0;) {
        const edit *one = &list->edits[i];
        if (one->site && one->replacement) {
            self.next[i] = self.first[one->site->id];
            self.first[one->site->id] = i + 1;
        }
    }
    text_printf(out,
                "static unsigned why_on[%zu];\n"
                "#define while(...) while (why_step(), (__VA_ARGS__))\n"
                "#define for(...) for (__VA_ARGS__) if (!why_step()) {} else\n",
                list->count + 1);
    write_node(&self, list->tree->nodes[0], out);
    text_add(out, "\n#undef while\n#undef for\n");
    free(self.first);
    free(self.next);
}

static bool leave_out_refused(edit_list *list, const char *complaints) {
    bool any = false;
    strings lines = {0};
    strings_split(&lines, complaints, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        if (!string_starts(lines.items[i], EDIT_FILE ":"))
            continue;
        size_t number = strtoul(lines.items[i] + strlen(EDIT_FILE ":"), NULL, 10);
        if (number && number <= list->count) {
            list->edits[number - 1].replacement = NULL;
            any = true;
        }
    }
    strings_free(&lines);
    return any;
}

bool schema_build(const grader *grader, const exercise *exercise, const block *code,
                  edit_list *list, const char *name) {
    bool built = false, again = true;
    for (int builds = 0; !built && again && builds < MOST_BUILDS; builds++) {
        text source = {0}, complaints = {0};
        write_schema(list, &source);
        compilation job =
            unit_start(grader, exercise, code, source.data,
                       "why_run_mutants(why_their_harness, question, why_on);", name);
        built = compile_finish(&job, &complaints);
        again = !built && leave_out_refused(list, text_string(&complaints));
        text_free(&source);
        text_free(&complaints);
    }
    return built;
}
