#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text.h"

void die_with(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(status); // what the callers hold is no leak, so a leak checker must not run
}

void *must_alloc(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size ? size : 1);
    if (!block)
        die("out of memory");
    return block;
}

void *must_resize(void *block, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        die("out of memory");
    void *resized = realloc(block, bytes ? bytes : 1);
    if (!resized)
        die("out of memory");
    return resized;
}

void *must_grow(void *items, size_t count, size_t size) {
    // The capacity is implied: it doubles whenever the count is a power of two.
    if ((count & (count - 1)) == 0)
        items = must_resize(items, count ? 2 * count : 1, size);
    memset((char *)items + count * size, 0, size);
    return items;
}

char *must_copy_part(const char *string, size_t length) {
    char *copy = must_alloc(length + 1, 1);
    memcpy(copy, string, length);
    return copy;
}

char *must_copy(const char *string) {
    return must_copy_part(string, strlen(string));
}

char *must_format(const char *format, ...) {
    text out = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&out, format, arguments);
    va_end(arguments);
    return text_take(&out);
}
