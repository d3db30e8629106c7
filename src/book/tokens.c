#include "src/book/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/text.h"

static bool is_word_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || (letter & 0x80);
}

static size_t comment_length(const char *at) {
    if (string_starts(at, "//"))
        return strcspn(at, "\n");
    if (!string_starts(at, "/*"))
        return 0;
    const char *end = strstr(at + 2, "*/");
    return end ? (size_t)(end - at) + 2 : strlen(at);
}

static token token_at(const char *at) {
    size_t length = 1;
    if (*at == '"' || *at == '\'') {
        while (at[length] && at[length] != *at && at[length] != '\n')
            length += at[length] == '\\' && at[length + 1] ? 2 : 1;
        return (token){TOKEN_LITERAL, at, .length = length + (at[length] == *at)};
    }
    if (!is_word_letter(*at))
        return (token){TOKEN_MARK, at, .length = 1};
    bool number = isdigit((unsigned char)*at);
    while (is_word_letter(at[length]) || (number && at[length] == '.'))
        length++;
    return (token){number ? TOKEN_LITERAL : TOKEN_WORD, at, .length = length};
}

token *tokens_split(const char *code) {
    token *all = NULL;
    size_t count = 0;
    int line = 0;
    bool directive = false;
    for (const char *at = code; *at;) {
        size_t length = string_starts(at, "\\\n") ? 2 : comment_length(at);
        if (!length && isspace((unsigned char)*at)) {
            directive = directive && *at != '\n';
            length = 1;
        } else if (!length) {
            token next = token_at(at);
            next.line = line;
            next.directive = directive = directive || *at == '#';
            *APPEND(all, count) = next;
            length = next.length;
        }
        for (; length; length--)
            line += *at++ == '\n';
    }
    *APPEND(all, count) = (token){TOKEN_END, "", .line = line};
    return all;
}

bool token_is(const token *at, const char *spelling) {
    return strlen(spelling) == at->length && !memcmp(at->start, spelling, at->length);
}

bool token_in(const token *at, const char *list) {
    char *word = token_copy(at);
    bool listed = at->length && string_lists(list, word);
    free(word);
    return listed;
}

char *token_copy(const token *at) {
    return must_copy_part(at->start, at->length);
}

const token *token_closing(const token *opening) {
    const token *at = opening;
    for (int depth = 0; at->kind; at++) {
        if (at->kind == TOKEN_MARK)
            depth += !!strchr("([{", *at->start) - !!strchr(")]}", *at->start);
        if (depth <= 0)
            break;
    }
    return at;
}
