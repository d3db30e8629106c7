#include "src/book/traps.h"

#include <stdlib.h>
#include <string.h>

#include "src/book/tokens.h"

typedef struct {
    token *tokens; // the first is a ";" of our own, so that each of theirs follows one
    const char *starter, *copied;
    text *out;
} rewriter;

static void insert_before(rewriter *self, const token *at, const char *words) {
    text_add_part(self->out, self->copied, (size_t)(at->start - self->copied));
    text_add(self->out, words);
    self->copied = at->start;
}

static bool same_word(const token *a, const token *b) {
    return a->kind == TOKEN_WORD && a->length == b->length &&
           !memcmp(a->start, b->start, a->length);
}

static bool starts_statement(const token *at) {
    return at[-1].directive ||
           (at[-1].kind == TOKEN_MARK && strchr(";{}", *at[-1].start));
}

// C lets a function end without a return, so long as nobody wants its result.
static bool result_is_used(const rewriter *self, const token *name) {
    char *call = must_format("%.*s(", (int)name->length, name->start);
    bool used = strstr(self->starter, call) != NULL;
    free(call);
    for (const token *at = self->tokens + 1; at->kind && !used; at++) {
        if (at == name || !same_word(at, name))
            continue;
        bool is_prototype = at[-1].kind == TOKEN_WORD && !token_is(at - 1, "return");
        const token *end = token_closing(at + 1);
        used = !(is_prototype || starts_statement(at) || token_in(at - 1, "),:")) ||
               !end->kind || !token_is(end + 1, ";");
        used &= !at->directive;
    }
    return used;
}

// `opening` begins the parameters.
static bool gives_result(const rewriter *self, const token *opening) {
    const token *name = opening - 1;
    if (name->kind != TOKEN_WORD || starts_statement(name))
        return false;
    for (const token *at = name - 1; !token_is(at, "*"); at--) {
        if (token_is(at, "void"))
            return false;
        if (starts_statement(at))
            break;
    }
    return result_is_used(self, name);
}

// gcc fills an unset variable with a pattern, but a bool with false. So each unset one
// of a declaration gets a neighbour, whose first value spoils it.
static void spoil_unset_bools(rewriter *self, const token *at) {
    do {
        const token *name = ++at;
        if (name->kind != TOKEN_WORD)
            return;
        at++;
        if (token_is(at, ",") || token_is(at, ";")) {
            char *word = token_copy(name);
            char *neighbour = must_format(
                ", *unset_%s __attribute__((unused)) = __builtin_memset(&%s, 254, 1)",
                word, word);
            insert_before(self, at, neighbour);
            free(neighbour);
            free(word);
        } else if (token_is(at, "=")) {
            while (at->kind && !token_is(at, ",") && !token_is(at, ";"))
                at = token_closing(at), at += at->kind != TOKEN_END;
        }
    } while (token_is(at, ","));
}

static void add_to_function(rewriter *self, const token *opening, const token *brace) {
    const token *end = token_closing(brace);
    bool in_type = false; // a field can have no first value
    for (const token *at = brace; at < end; at++) {
        in_type = token_in(at, "struct,union") || (in_type && !token_is(at, ";"));
        if (in_type && token_is(at, "{"))
            at = token_closing(at);
        else if (token_is(at, "bool") && !at->directive && starts_statement(at) &&
                 at->start >= self->copied)
            spoil_unset_bools(self, at);
    }
    // After a missing semicolon, our words would turn up in the compiler's complaint.
    if (token_is(end, "}") && starts_statement(end) && end->start >= self->copied &&
        gives_result(self, opening))
        insert_before(self, end, "__builtin_unreachable(); ");
}

// Braces on both sides of an #if need not pair off.
static bool has_branches(const token *at) {
    for (; at->kind; at++)
        if (token_is(at, "#") && token_in(at + 1, "if,else,elif"))
            return true;
    return false;
}

void add_with_traps(const char *code, const char *starter, text *out) {
    char *padded = must_format(";\n%s", code);
    rewriter self = {tokens_split(padded), starter, padded + 2, out};
    bool plain = !has_branches(self.tokens);
    for (const token *at = self.tokens + 1; plain && at->kind;) {
        const token *end = at->directive ? at : token_closing(at);
        if (end != at && token_is(end, ")") && token_is(end + 1, "{"))
            add_to_function(&self, at, end + 1);
        at = end + (end->kind != TOKEN_END);
    }
    text_add(out, self.copied);
    free(self.tokens);
    free(padded);
}
