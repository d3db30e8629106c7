#include "src/why/trace.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"
#include "src/tutor/rules.h"
#include "src/tutor/runner_client.h"
#include "src/why/instrument.h"
#include "src/why/runtime/protocol.h"
#include "src/why/unit.h"

enum { MOST_LINE_BYTES = 200, MOST_NAME_BYTES = 60 };

static const char *line_start(const char *code, int first, int line) {
    for (; first < line && strchr(code, '\n'); first++)
        code = strchr(code, '\n') + 1;
    return code;
}

const char *code_line(const char *code, int first, int line) {
    code = line_start(code, first, line);
    code += strspn(code, " \t");
    size_t length = strcspn(code, "\n");
    while (length && isspace((unsigned char)code[length - 1]))
        length--;
    text shown = {0};
    text_add_printable(&shown, code, length, MOST_LINE_BYTES);
    return pool_keep(text_take(&shown));
}

static const char *unit_name(const exercise *exercise) {
    return pooled("why/%s-trace", exercise->name);
}

compilation trace_start(const grader *grader, const exercise *exercise,
                        const syntax *tree) {
    text code = {0};
    instrument(tree, &code);
    compilation job =
        unit_start(grader, exercise, exercise->attempt, text_string(&code),
                   "why_run_traced(why_their_harness, question);", unit_name(exercise));
    text_free(&code);
    return job;
}

static const char *name_of(const syntax *tree, const node *at) {
    if (clang_isDeclaration(at->kind))
        return pooled_clang(clang_getCursorSpelling(at->cursor));
    const char *code = node_text(tree, node_unwrapped(at));
    return strlen(code) > MOST_NAME_BYTES && at->kind == CXCursor_CallExpr
               ? pooled("%.*s(…)", (int)strcspn(code, "("), code)
               : code;
}

// What a note adds to its step's values, or NULL.
static const char *value_of(const syntax *tree, const node *at, const char *kind,
                            const char *words) {
    const node *parent = at->parent;
    if (strcmp(kind, "store") == 0)
        at = parent->kind == CXCursor_VarDecl ? parent : parent->children[0];
    else if (strcmp(kind, "set") == 0 && node_assigns(at))
        at = at->children[0];
    if (string_lists("store,set,value", kind))
        return pooled("%s = %s", name_of(tree, at), words);
    if (strcmp(kind, "return") == 0)
        return pooled("returns %s", words);
    if (strcmp(kind, "compare") == 0)
        return words;
    if (strcmp(kind, "test") != 0 || node_compares(node_unwrapped(at)))
        return NULL;
    return node_op_in(node_unwrapped(at), "&& || !")
               ? pooled("so the test is %s", words)
               : pooled("%s is %s", name_of(tree, at), words);
}

typedef struct {
    const syntax *tree;
    const char *code;
    json_t *steps, *noted; // what the last step holds already
    bool skipped;
} builder;

// A step ends with its line, and also when a loop brings the line round again.
static json_t *step_for(builder *self, int line, json_int_t depth, const char *note) {
    json_t *last = json_array_get(self->steps, json_array_size(self->steps) - 1);
    if (!last || json_integer_at(last, "line") != line || self->skipped ||
        json_integer_at(last, "depth") != depth || json_object_get(self->noted, note)) {
        last = json_pack("{sisssIs[]s[]}", "line", line, "text",
                         code_line(self->code, self->tree->first_line, line), "depth",
                         depth, "values", "marks");
        size_t indent =
            strspn(line_start(self->code, self->tree->first_line, line), " \t");
        json_object_set_new(last, "indent", json_integer((json_int_t)indent));
        if (self->skipped)
            json_object_set_new(last, "skipped", json_true());
        json_array_append_new(self->steps, last);
        json_object_clear(self->noted);
    }
    self->skipped = false;
    json_object_set_new(self->noted, note, json_true());
    return last;
}

static void add_mark(json_t *step, const char *kind, const char *words) {
    json_t *marks = json_object_get(step, "marks");
    if (!json_text_is(json_array_get(marks, json_array_size(marks) - 1), "text", words))
        json_array_append_new(marks, json_pack("{ssss}", "kind", kind, "text", words));
}

static void add_note(builder *self, json_t *event, trace *made) {
    int id = 0, depth = 0;
    const char *kind = "", *words = "";
    if (json_unpack(event, "[isis]", &id, &kind, &depth, &words) ||
        (size_t)id >= self->tree->count)
        return;
    const node *at = self->tree->nodes[id];
    self->skipped |= strcmp(kind, "skip") == 0;
    if (*kind == '!' && strcmp(kind, "!remainder") == 0)
        made->rounded = true;
    else if (*kind == '!')
        made->narrowed = true;
    if (depth < 0 || !id || (depth == 0 && at->kind == CXCursor_ParmDecl))
        return;
    // A result belongs to the line on which its work ends.
    bool result = string_lists("store,return,test", kind);
    int line = result ? syntax_line_at(self->tree, at->end) : at->line;
    json_t *step = step_for(self, line, depth, pooled("%d %s", id, kind));
    const char *value = value_of(self->tree, at, kind, words);
    if (*kind == '!')
        add_mark(step, kind + 1, words);
    else if (value)
        json_array_append_new(json_object_get(step, "values"), json_pack("s", value));
}

// The line of such a fault is only where the clock or the stack ran out.
static bool is_endless(const char *kind) {
    return string_lists("hang,slow,stack overflow,runaway allocation", kind);
}

static void add_fault(builder *self, const exercise *exercise, const json_t *verdict) {
    const char *kind = json_text_at(verdict, "case.fault.kind");
    json_t *last = json_array_get(self->steps, json_array_size(self->steps) - 1);
    if (!kind || !last || json_is_true(json_at(verdict, "call_returned")))
        return;
    int line = fault_line(exercise, verdict);
    if (line) {
        last = step_for(self, line, json_integer_at(last, "depth"), "fault");
    }
    add_mark(last, "fault",
             pooled(is_endless(kind) ? "and so on, until it was stopped: %s"
                                     : "stopped here: %s",
                    kind));
}

int fault_line(const exercise *exercise, const json_t *verdict) {
    const block *code = exercise->attempt;
    int line = (int)json_integer_at(verdict, "case.fault.line");
    bool theirs = json_text_is(verdict, "case.fault.file", code->path) &&
                  line > code->line && line < code->closing_line;
    return theirs && !is_endless(json_text_at(verdict, "case.fault.kind")) ? line : 0;
}

trace trace_run(grader *grader, const exercise *exercise, const syntax *tree,
                const json_t *verdict) {
    json_t *question = json_at(verdict, "rule")
                           ? rules_question()
                           : json_copy(json_at(verdict, "case.question"));
    json_int_t call = json_integer_at(verdict, "call_number");
    json_object_set_new(question, ORDERS, json_integer(call ? call : 1));
    runner_client unit = runner_client_open(grader, unit_name(exercise));
    outcome seen = subject_ask_one(&unit.subject, question, RUN_TRACED);
    builder self = {tree, exercise->attempt->body, json_array(), json_object(), false};
    trace made = {.steps = self.steps};
    for (size_t i = 0; i < json_array_size(seen.events); i++)
        add_note(&self, json_array_get(seen.events, i), &made);
    add_fault(&self, exercise, verdict);
    json_decref(self.noted);
    outcome_free(&seen);
    runner_client_close(&unit);
    json_decref(question);
    return made;
}
