#include "src/tutor/rules.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"

#define TYPE_WORDS                                                                     \
    "void,bool,_Bool,char,short,int,long,signed,unsigned,float,double,const,volatile," \
    "restrict,__int128,FILE"

typedef struct {
    const declarations *library;
    token *tokens;
} scan;

static json_t *broken_rule(const char *message, int line) {
    json_t *rule = json_pack("{so}", "line", line ? json_integer(line) : json_null());
    json_set_text(rule, "message", message);
    return rule;
}

static bool is_own_type(const scan *code, const char *name) {
    bool found = false;
    for (const token *at = code->tokens; at->kind && !found; at++) {
        found = token_in(at, "define,struct,union,enum") && token_is(at + 1, name) &&
                (!token_is(at, "define") || at[2].kind == TOKEN_WORD);
        if (!token_is(at, "typedef"))
            continue;
        const token *last = at;
        while (last->kind && last[1].kind && !token_is(last + 1, ";"))
            last = token_closing(last + 1);
        found = token_is(last, name);
    }
    return found;
}

static bool is_type(const scan *code, const token *word) {
    char *name = token_copy(word);
    const declaration *known = declarations_find(code->library, name);
    bool type = token_in(word, TYPE_WORDS) || string_ends(name, "_t") ||
                (known && known->is_type) || is_own_type(code, name);
    free(name);
    return type;
}

// Whether a value ends here, so that a * after it multiplies.
static bool ends_value(const scan *code, const token *last) {
    if (last->kind == TOKEN_WORD)
        return !token_in(last, "return,else,do,sizeof") && !is_type(code, last);
    if (!token_is(last, ")"))
        return last->kind == TOKEN_LITERAL || token_is(last, "]");
    const token *opening = last;
    while (opening > code->tokens &&
           (!token_is(opening, "(") || token_closing(opening) != last))
        opening--;
    const token *before = opening > code->tokens ? opening - 1 : last;
    return token_is(before, "sizeof") ||
           !(token_in(before, "if,while,for") || is_type(code, opening + 1));
}

// A 1, or a variable declared as a plain int. Multiplying by one of those only sets a
// sign.
static bool is_sign(const scan *code, const token *factor) {
    while (token_in(factor, "=,-"))
        factor++;
    char *name = token_copy(factor);
    bool found = token_is(factor, "1");
    for (const token *at = code->tokens; at->kind && !found; at++)
        found = token_is(at, "int") && token_is(at + 1, name) &&
                (at == code->tokens || !token_in(at - 1, "long,unsigned"));
    free(name);
    return found;
}

static bool multiplies(const scan *code, const token *at) {
    return token_is(at, "*") && at > code->tokens &&
           at->directive == at[-1].directive &&
           (token_is(at + 1, "=") || ends_value(code, at - 1)) &&
           !is_sign(code, at - 1) && !is_sign(code, at + 1);
}

// For free(), or NULL.
static char *objection(const scan *code, const token *at, const char *forbidden) {
    char *word = token_copy(at), *message = NULL;
    if (strcmp(forbidden, "multiplication") == 0) {
        if (multiplies(code, at) || string_starts(word, "__builtin_mul"))
            message =
                must_copy("This line multiplies, and the point of this exercise is "
                          "to do without that. Your idea may well be sound; now "
                          "see how far dividing and comparing can take you.");
    } else if (at->kind == TOKEN_WORD && fnmatch(forbidden, word, 0) == 0 &&
               (declarations_find(code->library, word) || !strchr(forbidden, '*'))) {
        message =
            must_format("This line uses %s. In a game that would be just the thing "
                        "to do, but here it would do the part that is yours to "
                        "write. Work it out without that call.",
                        word);
    }
    free(word);
    return message;
}

// The library's private files hold the same answers under other names.
static bool includes_ours(const grader *grader, const token *at) {
    if (!token_is(at, "#") || !token_is(at + 1, "include") || !at[2].kind)
        return false;
    char *name = must_copy_part(at[2].start + 1, strcspn(at[2].start + 1, "\">\n"));
    const book *book = &grader->course->book;
    bool ours = strstr(name, "src/") || strstr(name, "tangled/");
    for (size_t i = 0; i < book->chapter_count && !string_starts(name, "tiebreak/");
         i++)
        ours |= document_find(&book->chapters[i], BLOCK_FILE, name) != NULL;
    free(name);
    return ours;
}

json_t *rules_check_text(const grader *grader, const exercise *exercise,
                         const block *block) {
    const char *list = block_attribute(exercise->harness, "forbid");
    strings forbidden = {0};
    strings_split(&forbidden, list ? list : "", ",");
    scan code = {&grader->library, tokens_split(block->body)};
    json_t *rule = NULL;
    for (const token *at = code.tokens; at->kind && !rule; at++) {
        if (list && includes_ours(grader, at))
            rule = broken_rule(
                "This line brings in the library's own workings, which would "
                "do the part that is yours to write. Work it out without them.",
                block->line + 1 + at->line);
        for (size_t i = 0; i < forbidden.count && !rule; i++) {
            char *message = objection(&code, at, forbidden.items[i]);
            rule = message ? broken_rule(message, block->line + 1 + at->line) : NULL;
            free(message);
        }
    }
    free(code.tokens);
    strings_free(&forbidden);
    return rule;
}

bool rules_limit_steps(const exercise *exercise) {
    return strstr(exercise->harness->body, "limit_steps(") != NULL;
}

json_t *rules_question(void) {
    return json_pack("{ss}", "entry", "harness_rule");
}

json_t *rules_check_run(const exercise *exercise, subject *code) {
    if (!strstr(exercise->harness->body, "harness_rule("))
        return NULL;
    json_t *request = rules_question(), *rule = NULL;
    outcome seen = subject_ask_one(code, request, RUN_TRACED);
    if (seen.fault && strcmp(seen.fault, "rule") != 0) {
        char *message = must_format("The check then tried a larger input of its own, "
                                    "for this exercise's rule. %s",
                                    seen.story);
        const char *colon = seen.place ? strrchr(seen.place, ':') : NULL;
        rule = broken_rule(message, colon ? (int)strtol(colon + 1, NULL, 10) : 0);
        free(message);
    } else if (seen.fault || json_at(seen.answer, "error")) {
        rule = broken_rule(seen.fault ? seen.story : json_text_at(seen.answer, "error"),
                           0);
    }
    outcome_free(&seen);
    json_decref(request);
    return rule;
}
