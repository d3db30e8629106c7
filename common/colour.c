#include "common/colour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool colour_wanted(void) {
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

void text_add_colourless(text *out, const char *coloured) {
    while (*coloured) {
        size_t length = strcspn(coloured, "\033");
        text_add_part(out, coloured, length);
        coloured += length;
        if (*coloured) {
            coloured += 1 + strspn(coloured + 1, "[0123456789;");
            coloured += *coloured == 'm';
        }
    }
}

void show(const char *format, ...) {
    text coloured = {0}, plain = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&coloured, format, arguments);
    va_end(arguments);
    text_add_colourless(&plain, text_string(&coloured));
    fputs(text_string(colour_wanted() ? &coloured : &plain), stdout);
    fflush(stdout);
    text_free(&coloured);
    text_free(&plain);
}

void notice(const char *format, ...) {
    bool coloured = colour_wanted() && isatty(STDERR_FILENO);
    va_list arguments;
    va_start(arguments, format);
    fputs(coloured ? YELLOW : "", stderr);
    vfprintf(stderr, format, arguments);
    fputs(coloured ? PLAIN "\n\n" : "\n\n", stderr);
    va_end(arguments);
}
