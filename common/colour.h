// Reports are always written in colour, and lose it on the way out if they must.
#ifndef COMMON_COLOUR_H
#define COMMON_COLOUR_H

#include "common/text.h"

#define BOLD "\033[1m"
#define FAINT "\033[2m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define BLUE "\033[34m"
#define PLAIN "\033[0m"

// Whether standard output is a terminal that shows colour, and NO_COLOR is not set.
bool colour_wanted(void);
void text_add_colourless(text *out, const char *coloured);
// Prints to standard output, in colour if that is wanted.
void show(const char *format, ...) PRINTF_LIKE(1, 2);
// Prints a yellow paragraph on standard error, so that a program's output stays clean.
void notice(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
