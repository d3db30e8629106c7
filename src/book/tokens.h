// C as a list of tokens, without its comments and with no preprocessing.
#ifndef BOOK_TOKENS_H
#define BOOK_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_LITERAL, TOKEN_MARK } token_kind;

typedef struct {
    token_kind kind; // a mark is one character of punctuation
    const char *start;
    size_t length;
    int line;       // counted from 0
    bool directive; // on a line that starts with #
} token;

// For free(). The list ends with a TOKEN_END, and points into `code`.
token *tokens_split(const char *code);
bool token_is(const token *at, const char *spelling);
// Whether it is an item of a comma-separated list.
bool token_in(const token *at, const char *list);
// For free().
char *token_copy(const token *at);
// The bracket that closes this one, or the end.
const token *token_closing(const token *opening);

#endif
