#include "src/book/traps.h"

#include <stdlib.h>
#include <string.h>

#include "src/book/tokens.h"

typedef struct {
    token *tokens; // the first is a ";" of our own, so that each of theirs follows one
    token *starter;
    const char *copied;
    text *out;
} rewriter;

static void insert_before(rewriter *self, const token *at, const char *words) {
    if (at->start < self->copied)
        return;
    text_add_part(self->out, self->copied, (size_t)(at->start - self->copied));
    text_add(self->out, words);
    self->copied = at->start;
}

static bool same_word(const token *a, const token *b) {
    return a->length == b->length && !memcmp(a->start, b->start, a->length);
}

static bool starts_statement(const token *at) {
    return at[-1].directive || token_in(at - 1, ";,{,}");
}

// As the body of an `if` or a loop does, or what is cast to void.
static bool follows_heading(const rewriter *self, const token *at) {
    for (const token *open = self->tokens + 1; open < at; open++)
        if (token_is(open, "(") && token_closing(open) == at - 1)
            return token_in(open - 1, "if,for,while") || token_is(open + 1, "void");
    return false;
}

// C lets a function end without a return, so long as nobody wants its result.
static bool result_is_used(const rewriter *self, const token *name) {
    for (const token *at = self->starter; at->kind; at++)
        if (same_word(at, name) && token_is(at + 1, "("))
            return true;
    for (const token *at = self->tokens + 1; at->kind; at++) {
        if (at == name || !same_word(at, name))
            continue;
        const token *end = token_closing(at + 1);
        if (!end->kind || !token_is(end + 1, ";"))
            return true;
        // After a word it is a prototype, or follows `else`.
        bool after_word = at[-1].kind == TOKEN_WORD && !token_is(at - 1, "return");
        if (!after_word && !starts_statement(at) && !follows_heading(self, at))
            return true;
    }
    return false;
}

static bool gives_result(const rewriter *self, const token *name) {
    if (starts_statement(name))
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
            char *neighbour = must_format(", *tb_unset_%s __attribute__((unused)) = "
                                          "__builtin_memset(&%s, 254, 1)",
                                          word, word);
            insert_before(self, at, neighbour);
            free(neighbour);
            free(word);
        } else if (token_in(at, "=,[")) {
            while (at->kind && !token_is(at, ",") && !token_is(at, ";"))
                at = token_closing(at), at += at->kind != TOKEN_END;
        }
    } while (token_is(at, ","));
}

// After a missing semicolon, our words would turn up in the compiler's complaint.
static bool is_tidy_end(const token *end) {
    const token *at = end;
    while (token_is(at - 1, "}"))
        at--;
    return token_is(end, "}") && starts_statement(at);
}

static void add_to_function(rewriter *self, const token *name, const token *brace) {
    const token *end = token_closing(brace);
    bool owes_result = gives_result(self, name);
    bool in_type = false; // a field can have no first value
    for (const token *at = brace; at < end; at++) {
        in_type = token_in(at, "struct,union") || (in_type && !token_is(at, ";"));
        if (at->directive)
            continue;
        if (token_is(at, "(") || (in_type && token_is(at, "{")))
            at = token_closing(at);
        else if (token_in(at, "bool,_Bool") && starts_statement(at))
            spoil_unset_bools(self, at);
        else if (owes_result && token_is(at, "return") && token_is(at + 1, ";"))
            insert_before(self, at, "for (__builtin_unreachable();;) ");
    }
    if (owes_result && is_tidy_end(end))
        insert_before(self, end, "{ __builtin_unreachable(); } ");
}

// Not so if a macro, or one side of an #if, has a brace without its partner.
static bool braces_pair_off(const token *at) {
    int depth = 0, in_macros = 0, at_branch = 0;
    for (bool branching = false; at->kind; at++) {
        int change = token_is(at, "{") - token_is(at, "}");
        *(at->directive ? &in_macros : &depth) += change;
        if (in_macros && (!at->directive || token_is(at + 1, "#")))
            return false;
        if (!token_is(at, "#") || !token_in(at + 1, "if,ifdef,ifndef,elif,else,endif"))
            continue;
        if (branching && depth != at_branch)
            return false;
        branching = !token_is(at + 1, "endif");
        at_branch = depth;
    }
    return true;
}

void add_with_traps(const char *code, const char *starter, text *out) {
    char *padded = must_format(";\n%s", code);
    rewriter self = {tokens_split(padded), tokens_split(starter), padded + 2, out};
    bool plain = braces_pair_off(self.tokens);
    for (const token *at = self.tokens + 1; plain && at->kind;) {
        const token *end = at->directive ? at : token_closing(at);
        if (token_is(at, "(") && end->kind && token_is(end + 1, "{") &&
            at[-1].kind == TOKEN_WORD && !token_is(at - 1, "__attribute__"))
            add_to_function(&self, at - 1, end + 1);
        at = end + (end->kind != TOKEN_END);
    }
    text_add(out, self.copied);
    free(self.starter);
    free(self.tokens);
    free(padded);
}
