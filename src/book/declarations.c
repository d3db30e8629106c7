#include "src/book/declarations.h"

#include <stdlib.h>
#include <string.h>

#define QUALIFIERS "const,volatile,restrict,static,extern,inline,typedef,__extension__"

static const token *step_over(const token *at) {
    at = token_closing(at);
    return at + (at->kind != TOKEN_END);
}

// The next of some marks that is outside all brackets, or `end`.
static const token *find_mark(const token *at, const token *end, const char *marks) {
    while (at < end && !(at->kind == TOKEN_MARK && strchr(marks, *at->start)))
        at = step_over(at);
    return at < end ? at : end;
}

static char *text_between(const token *first, const token *last) {
    if (last < first)
        return must_copy("");
    return must_copy_part(first->start,
                          (size_t)(last->start - first->start) + last->length);
}

// One declarator, such as "const tb_point *nodes". A later one of the same declaration
// has no type of its own, and takes `shared`. The name is NULL if there is none.
static variable read_variable(const token *at, const token *end, const char *shared) {
    variable found = {0};
    text type = {0};
    const token *name = NULL;
    for (; at < end && !token_in(at, "=,:"); at = step_over(at)) {
        if (token_is(at, "__attribute__")) {
            at++;
        } else if (token_is(at, "(") && token_is(at + 1, "*")) {
            name = at + 2;
            found.stars = 2;
        } else if (token_is(at, "[") && !found.length && token_closing(at) < end) {
            found.length = token_is(at + 1, "]")
                               ? must_copy("0")
                               : text_between(at + 1, token_closing(at) - 1);
        } else if (at->kind == TOKEN_WORD && !token_in(at, QUALIFIERS)) {
            if (name)
                text_printf(&type, "%s%.*s", type.length ? " " : "", (int)name->length,
                            name->start);
            name = at;
        }
        found.stars += token_is(at, "*");
        found.is_const |= token_is(at, "const");
    }
    found.name = name && !token_is(name, "void") ? token_copy(name) : NULL;
    found.type = must_copy(type.length ? type.data : shared);
    text_free(&type);
    return found;
}

static void variable_free(variable *one) {
    free(one->name);
    free(one->type);
    free(one->length);
}

static void read_members(declaration *owner, const token *opening) {
    const token *end = token_closing(opening);
    for (const token *at = opening + 1, *stop = NULL; at < end; at = stop + 1) {
        stop = find_mark(at, end, ",;");
        const char *shared = owner->count ? owner->members[owner->count - 1].type : "";
        variable member = read_variable(at, stop, shared);
        if (member.name)
            *APPEND(owner->members, owner->count) = member;
        else
            variable_free(&member);
    }
}

static void add_other(declarations *all, declared_kind kind, const char *name) {
    *APPEND(all->items, all->count) =
        (declaration){kind, .self = {.name = must_copy(name)}};
}

static void add_declarator(declarations *all, const token *at, const token *end) {
    declaration found = {.self = read_variable(at, end, "")};
    const token *value = find_mark(at, end, "="), *brace = find_mark(at, value, "{");
    for (const token *word = at; word < brace; word++) {
        found.is_static |= token_is(word, "static");
        found.is_type |= token_is(word, "typedef");
    }
    if (brace < value && brace > at && token_is(brace - 1, ")")) {
        const token *opening = find_mark(at, brace, "(");
        while (step_over(opening) < brace)
            opening = find_mark(step_over(opening), brace, "(");
        found.kind = DECLARED_FUNCTION;
        found.parameters = text_between(opening, brace - 1);
        found.body_line = brace[1].line;
        read_members(&found, opening);
    } else if (brace < value && brace > at) {
        bool is_enum = token_is(brace - 1, "enum") ||
                       (brace - 1 > at && token_is(brace - 2, "enum"));
        found.kind = is_enum ? DECLARED_ENUM : DECLARED_STRUCT;
        read_members(&found, brace);
        for (size_t i = 0; is_enum && i < found.count; i++)
            add_other(all, DECLARED_OTHER, found.members[i].name);
    }
    if (!found.self.name || strcmp(found.self.name, "enum") == 0) {
        free(found.self.name);
        found.self.name = must_copy("");
    }
    *APPEND(all->items, all->count) = found;
}

// A declaration ends with a semicolon, or with a function's body.
static const token *declaration_end(const token *at) {
    for (const token *first = at; at->kind && !token_is(at, ";"); at = step_over(at))
        if (at > first && token_is(at, "{") && token_is(at - 1, ")"))
            return step_over(at);
    return at;
}

// Notes the macros, and leaves only the code: no directives, and no extern "C" {.
static void take_directives(declarations *all, token *tokens) {
    token *kept = tokens;
    for (const token *at = tokens; (*kept = *at).kind; at++) {
        if (token_is(at, "#") && token_is(at + 1, "define")) {
            char *name = token_copy(at + 2);
            add_other(all, DECLARED_MACRO, name);
            free(name);
        }
        if (token_is(at, "extern") && token_is(at + 1, "\"C\"") && at[2].kind)
            at += 2;
        else
            kept += !at->directive;
    }
}

void declarations_read(declarations *all, const char *code) {
    token *tokens = tokens_split(code);
    take_directives(all, tokens);
    for (const token *at = tokens; at->kind;) {
        const token *end = token_in(at, ";,}") ? at : declaration_end(at);
        for (const token *stop = NULL; at < end; at = stop + 1)
            add_declarator(all, at, stop = find_mark(at, end, ","));
        at = end + token_in(end, ";,}");
    }
    free(tokens);
}

const declaration *declarations_find(const declarations *all, const char *name) {
    const declaration *found = NULL;
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->items[i].self.name, name) == 0 &&
            (!found || all->items[i].kind))
            found = &all->items[i];
    return found;
}

void declarations_free(declarations *all) {
    for (declaration *at = all->items; at != all->items + all->count; at++) {
        for (size_t i = 0; i < at->count; i++)
            variable_free(&at->members[i]);
        variable_free(&at->self);
        free(at->members);
        free(at->parameters);
    }
    free(all->items);
    *all = (declarations){0};
}
