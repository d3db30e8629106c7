#include "src/why/syntax.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "src/why/runtime/protocol.h"

// A deeper tree is no learner's, and every walk of it recurses.
enum { MOST_DEPTH = 200 };

typedef struct {
    size_t start, end;
} span;

typedef struct {
    syntax *tree;
    CXFile file;
    size_t offset, length; // of the exercise's code in the file
    span *macros;
    size_t macro_count, depth;
    node *open;
} reader;

// Empty for what is outside the exercise's code.
static span span_of(const reader *self, CXSourceRange range) {
    CXFile file = NULL;
    unsigned start = 0, end = 0;
    clang_getFileLocation(clang_getRangeStart(range), &file, NULL, NULL, &start);
    clang_getFileLocation(clang_getRangeEnd(range), NULL, NULL, NULL, &end);
    if (!clang_File_isEqual(file, self->file) || start < self->offset || end < start)
        return (span){0};
    return (span){start - self->offset, end - self->offset};
}

static void blank_comments(const reader *self, char *code) {
    CXTranslationUnit unit = self->tree->unit;
    CXToken *tokens = NULL;
    unsigned count = 0, first = (unsigned)self->offset;
    clang_tokenize(
        unit,
        clang_getRange(clang_getLocationForOffset(unit, self->file, first),
                       clang_getLocationForOffset(unit, self->file,
                                                  first + (unsigned)self->length)),
        &tokens, &count);
    for (unsigned i = 0; i < count; i++) {
        if (clang_getTokenKind(tokens[i]) != CXToken_Comment)
            continue;
        span comment = span_of(self, clang_getTokenExtent(unit, tokens[i]));
        for (size_t at = comment.start; at < comment.end; at++)
            code[at] = code[at] == '\n' ? '\n' : ' ';
    }
    clang_disposeTokens(unit, tokens, count);
}

// Whether a stretch is a whole use of a macro, or has just one of its ends in one.
static bool meets_macro(const reader *self, span at, bool wholly) {
    for (size_t i = 0; i < self->macro_count; i++) {
        span macro = self->macros[i];
        bool starts = macro.start < at.start && at.start < macro.end;
        bool ends = macro.start < at.end && at.end < macro.end;
        if (wholly ? macro.start == at.start && macro.end == at.end : starts != ends)
            return true;
    }
    return false;
}

// A macro may use its arguments in any order, and more than once.
static bool adopt(node *parent, node *child) {
    size_t place = 0;
    while (place < parent->count && parent->children[place]->end <= child->start)
        place++;
    if (child->start < parent->start || child->end > parent->end ||
        (place < parent->count && parent->children[place]->start < child->end))
        return false;
    APPEND(parent->children, parent->count);
    memmove(&parent->children[place + 1], &parent->children[place],
            (parent->count - 1 - place) * sizeof child);
    parent->children[place] = child;
    return true;
}

static enum CXChildVisitResult read_node(CXCursor cursor, CXCursor above, void *data) {
    (void)above;
    reader *self = data;
    node *parent = self->open;
    enum CXCursorKind kind = clang_getCursorKind(cursor);
    span at = span_of(self, clang_getCursorExtent(cursor));
    if (kind == CXCursor_MacroExpansion && at.end)
        *APPEND(self->macros, self->macro_count) = at;
    if (!at.end || clang_isPreprocessing(kind) || clang_isReference(kind) ||
        clang_isAttribute(kind) || self->depth > MOST_DEPTH)
        return CXChildVisit_Continue;
    CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
    if (parent->parent && at.start == parent->start && at.end == parent->end) {
        if (parent->kind == CXCursor_UnexposedExpr) // what it converts
            parent->kind = kind, parent->cursor = cursor, parent->type = type;
        else if (clang_getCursorKind(parent->cursor) == CXCursor_UnexposedExpr)
            parent->cursor = cursor, parent->type = type;
        return CXChildVisit_Recurse;
    }
    // The parts of a macro that is used in another's argument have no text of their
    // own.
    if (at.start == at.end || meets_macro(self, at, false))
        return CXChildVisit_Recurse;
    // In `int a, b;` both declarations start at the type.
    if (kind == CXCursor_VarDecl && parent->count &&
        node_last(parent)->end > at.start) {
        CXSourceLocation name = clang_getCursorLocation(cursor);
        at.start = span_of(self, clang_getRange(name, name)).start;
    }
    node *made = pool_keep(must_alloc(1, sizeof *made));
    *made = (node){.kind = meets_macro(self, at, true) ? CXCursor_MacroExpansion : kind,
                   .cursor = cursor,
                   .start = at.start,
                   .end = at.end,
                   .type = type,
                   .used_as = type,
                   .parent = parent};
    if (!adopt(parent, made))
        return CXChildVisit_Continue;
    self->open = made, self->depth++;
    clang_visitChildren(cursor, read_node, self);
    self->open = parent, self->depth--;
    return CXChildVisit_Continue;
}

static const char *operator_of(const syntax *tree, const node *at) {
    const node *first = at->count ? at->children[0] : NULL;
    if (at->kind == CXCursor_UnaryOperator && first)
        return first->start > at->start ? syntax_text(tree, at->start, first->start)
                                        : syntax_text(tree, first->end, at->end);
    bool binary = at->kind == CXCursor_BinaryOperator ||
                  at->kind == CXCursor_CompoundAssignOperator;
    return binary && at->count == 2
               ? syntax_text(tree, first->end, at->children[1]->start)
               : "";
}

// A label, a designator or an array's size must stay a constant. It comes before what
// runs.
static bool is_label(const node *at) {
    const node *parent = at->parent;
    return at != node_last(parent) && (parent->kind == CXCursor_CaseStmt ||
                                       parent->kind == CXCursor_UnexposedExpr ||
                                       parent->kind == CXCursor_CompoundLiteralExpr);
}

static bool runs(const node *at) {
    const node *parent = at->parent;
    if (!parent || at->kind == CXCursor_UnaryExpr) // sizeof
        return false;
    if (parent->kind == CXCursor_FunctionDecl)
        return at->kind == CXCursor_CompoundStmt;
    if (!parent->runs)
        return false;
    if (clang_isDeclaration(at->kind))
        return at->kind == CXCursor_VarDecl &&
               clang_Cursor_getStorageClass(at->cursor) == CX_SC_None;
    if (parent->kind == CXCursor_VarDecl)
        return at == node_last(parent) &&
               !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parent->cursor));
    return !is_label(at);
}

// An expression that stands as a statement gets a statement's node around it.
static void finish(syntax *tree, node *at) {
    at->id = tree->count;
    *APPEND(tree->nodes, tree->count) = at;
    at->line = syntax_line_at(tree, at->start);
    at->op = operator_of(tree, at);
    at->runs = runs(at);
    at->in_table =
        at->parent && ((at->parent->in_table && !is_label(at)) ||
                       (node_is_table(at->parent) && at == node_last(at->parent)));
    bool operates = at->kind == CXCursor_BinaryOperator ||
                    at->kind == CXCursor_CompoundAssignOperator ||
                    at->kind == CXCursor_UnaryOperator;
    if ((operates && !*at->op) ||
        (at->kind == CXCursor_ConditionalOperator && at->count != 3) ||
        (at->kind == CXCursor_IfStmt && at->count < 2))
        at->kind = CXCursor_UnexposedExpr; // a macro hides some of it
    for (size_t i = 0; i < at->count; i++) {
        node *child = at->children[i];
        if (node_is_statement(child) && !clang_isStatement(child->kind) &&
            at->kind != CXCursor_UnexposedStmt) {
            node *around = pool_keep(must_alloc(1, sizeof *around));
            *around = (node){.kind = CXCursor_UnexposedStmt,
                             .cursor = clang_getNullCursor(),
                             .start = child->start,
                             .end = child->end,
                             .parent = at};
            adopt(around, child);
            child->parent = around;
            child = at->children[i] = around;
        }
        finish(tree, child);
        at->end = child->end > at->end ? child->end : at->end;
    }
    size_t next = at->end + strspn(tree->code + at->end, " \t\r\n");
    bool open = at->kind == CXCursor_UnexposedStmt || at->kind == CXCursor_DoStmt ||
                (at->kind >= CXCursor_GotoStmt && at->kind <= CXCursor_ReturnStmt);
    if (open && tree->code[next] == ';')
        at->end = next + 1;
    pool_keep(at->children);
}

static bool has_errors(CXTranslationUnit unit) {
    bool found = false;
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit); i++) {
        CXDiagnostic said = clang_getDiagnostic(unit, i);
        found |= clang_getDiagnosticSeverity(said) >= CXDiagnostic_Error;
        clang_disposeDiagnostic(said);
    }
    return found;
}

bool syntax_read(syntax *tree, const grader *grader, const exercise *exercise,
                 const block *code) {
    static CXIndex index;
    index = index ? index : clang_createIndex(0, 0);
    text source = {0};
    block empty = *code;
    empty.body = "";
    exercise_code(&grader->course->book, exercise, &empty, &source);
    reader self = {.tree = tree, .offset = source.length, .length = strlen(code->body)};
    text_add(&source, code->body);
    const char *flags[] = {"-std=c11",
                           "-w",
                           "-Wno-return-type",
                           "-Wno-return-mismatch",
                           "-I.",
                           "-I",
                           SOURCE_FOLDER,
                           pooled("-I%s/tangled", grader->course->work)};
    struct CXUnsavedFile file = {"exercise.c", source.data, source.length};
    *tree = (syntax){.first_line = code->line + 1};
    tree->unit =
        clang_parseTranslationUnit(index, file.Filename, flags, COUNT_OF(flags), &file,
                                   1, CXTranslationUnit_DetailedPreprocessingRecord);
    text_free(&source);
    if (!tree->unit || has_errors(tree->unit))
        return false;

    self.file = clang_getFile(tree->unit, file.Filename);
    char *blanked = pool_keep(must_copy(code->body));
    blank_comments(&self, blanked);
    tree->code = blanked;
    self.open = pool_keep(must_alloc(1, sizeof(node)));
    *self.open = (node){.kind = CXCursor_TranslationUnit, .end = self.length};
    clang_visitChildren(clang_getTranslationUnitCursor(tree->unit), read_node, &self);
    finish(tree, self.open);
    free(self.macros);
    return tree->count <= MOST_NODES;
}

void syntax_close(syntax *tree) {
    clang_disposeTranslationUnit(tree->unit);
    free(tree->nodes);
    *tree = (syntax){0};
}

int syntax_line_at(const syntax *tree, size_t offset) {
    int line = tree->first_line;
    for (size_t i = 0; i < offset; i++)
        line += tree->code[i] == '\n';
    return line;
}

const char *syntax_text(const syntax *tree, size_t start, size_t end) {
    char *flat = pool_keep(must_alloc(end - start + 1, 1));
    size_t length = 0;
    bool quoted = false;
    for (size_t i = start; i < end; i++) {
        quoted ^= tree->code[i] == '"';
        if (quoted || !isspace((unsigned char)tree->code[i]))
            flat[length++] = tree->code[i];
        else if (length && flat[length - 1] != ' ')
            flat[length++] = ' ';
    }
    if (length && flat[length - 1] == ' ')
        flat[length - 1] = '\0';
    return flat;
}
