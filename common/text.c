#include "common/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reserve(text *out, size_t more) {
    if (out->data && out->length + more < out->capacity)
        return;
    out->capacity = 2 * (out->length + more) + 64;
    out->data = must_resize(out->data, out->capacity, 1);
}

void text_add_part(text *out, const char *bytes, size_t length) {
    reserve(out, length);
    memcpy(out->data + out->length, bytes, length);
    out->length += length;
    out->data[out->length] = '\0';
}

void text_add(text *out, const char *string) {
    text_add_part(out, string, strlen(string));
}

void text_repeat(text *out, const char *string, size_t times) {
    for (size_t i = 0; i < times; i++)
        text_add(out, string);
}

void text_vprintf(text *out, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        die("cannot format \"%s\"", format);
    reserve(out, (size_t)length);
    vsnprintf(out->data + out->length, (size_t)length + 1, format, arguments);
    out->length += (size_t)length;
}

void text_printf(text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(out, format, arguments);
    va_end(arguments);
}

const char *text_string(const text *from) {
    return from->data ? from->data : "";
}

char *text_take(text *from) {
    char *string = from->data ? from->data : must_copy("");
    *from = (text){0};
    return string;
}

void text_cut(text *out, size_t length) {
    if (length >= out->length)
        return;
    out->length = length;
    out->data[length] = '\0';
}

void text_free(text *out) {
    free(out->data);
    *out = (text){0};
}

size_t string_width(const char *string) {
    size_t width = 0;
    for (; *string; string++)
        width += (*string & 0xC0) != 0x80;
    return width;
}

bool string_starts(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_ends(const char *string, const char *suffix) {
    size_t length = strlen(string), tail = strlen(suffix);
    return length >= tail && strcmp(string + length - tail, suffix) == 0;
}

bool string_lists(const char *list, const char *word) {
    while (*list) {
        size_t length = strcspn(list, ",");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
        list += length + (list[length] == ',');
    }
    return false;
}
