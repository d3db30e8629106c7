// The learner's code as a WebAssembly module, for the figures.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "src/book/tokens.h"
#include "src/serve/actions.h"

// How a token must be spelt for `long` to have the 64 bits that it has when graded; in
// WebAssembly it has 32.
static void add_widened(text *out, const token *at, const token *first) {
    static const char *const wider[][2] = {
        {"labs", "llabs"},
        {"ldiv", "lldiv"},
        {"ldiv_t", "lldiv_t"},
        {"lround", "llround"},
        {"lroundf", "llroundf"},
        {"lroundl", "llroundl"},
        {"lrint", "llrint"},
        {"LONG_MIN", "LLONG_MIN"},
        {"LONG_MAX", "LLONG_MAX"},
        {"ULONG_MAX", "ULLONG_MAX"},
        {"__builtin_clzl", "__builtin_clzll"},
        {"__builtin_ctzl", "__builtin_ctzll"},
        {"__builtin_popcountl", "__builtin_popcountll"},
    };
    char *word = token_copy(at);
    const char *spelling = word, *ell = strpbrk(word, "lL");
    for (size_t i = 0; i < COUNT_OF(wider); i++)
        if (strcmp(word, wider[i][0]) == 0)
            spelling = wider[i][1];
    bool is_integer = isdigit((unsigned char)*word) &&
                      !strpbrk(word, strpbrk(word, "xX") ? ".pP" : ".eE") &&
                      !(at > first && token_is(at - 1, "."));
    if (token_is(at, "long") && !token_in(at + 1, "long,double") &&
        !(at > first && token_in(at - 1, "long,double")))
        text_add(out, "long long");
    else if (is_integer && ell && ell[1] != *ell)
        text_printf(out, "%.*s%c%s", (int)(ell - word), word, *ell, ell);
    else
        text_add(out, spelling);
    free(word);
}

static char *with_wide_longs(const char *code) {
    text out = {0};
    token *tokens = tokens_split(code);
    for (const token *at = tokens; at->kind; at++) {
        text_add_part(&out, code, (size_t)(at->start - code));
        add_widened(&out, at, tokens);
        code = at->start + at->length;
    }
    text_add(&out, code);
    free(tokens);
    return text_take(&out);
}

json_t *action_module(session *self) {
    if (!*self->wasm.compiler || !self->exercise->attempt)
        return action_error("it cannot be compiled for a page");
    block code = *self->exercise->attempt;
    code.body = with_wide_longs(code.body);
    char *name = must_format("%s/yours", self->exercise->name);
    text source = {0}, built = {0};
    exercise_source(&self->course.book, self->exercise, &code, &source);
    json_t *reply = module_build(&self->wasm, name, &source, &built)
                        ? json_pack("{ss}", "base64", built.data)
                        : action_error("it does not compile; press Run to see why");
    text_free(&source);
    text_free(&built);
    free(name);
    free(code.body);
    return reply;
}
