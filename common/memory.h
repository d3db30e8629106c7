// Allocation for the programs, which can only stop when memory runs out. The library
// returns such failures to its caller and does not use this.
#ifndef COMMON_MEMORY_H
#define COMMON_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

// Prints the message on standard error, and exits.
_Noreturn void die_with(int status, const char *format, ...) PRINTF_LIKE(2, 3);
#define die(...) die_with(1, __VA_ARGS__)

// Zeroed, and never NULL, even for a count of 0.
void *must_alloc(size_t count, size_t size);
void *must_resize(void *block, size_t count, size_t size);
char *must_copy(const char *string);
char *must_copy_part(const char *string, size_t length);
char *must_format(const char *format, ...) PRINTF_LIKE(1, 2);

// Makes room for item `count` of an array that only this function has allocated.
void *must_grow(void *items, size_t count, size_t size);

// Adds a zeroed item to such an array and gives its address.
#define APPEND(items, count)                                                           \
    ((items) = must_grow(items, count, sizeof *(items)), &(items)[(count)++])

#endif
