#include "common/strings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void adopt(strings *list, char *string) {
    if (!list->items)
        list->items = must_grow(NULL, 0, sizeof *list->items);
    list->items[list->count++] = string;
    list->items = must_grow(list->items, list->count, sizeof *list->items);
}

void strings_add(strings *list, const char *string) {
    adopt(list, must_copy(string));
}

void strings_addf(strings *list, const char *format, ...) {
    text out = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&out, format, arguments);
    va_end(arguments);
    adopt(list, text_take(&out));
}

void strings_split(strings *list, const char *string, const char *separators) {
    while (*(string += strspn(string, separators))) {
        size_t length = strcspn(string, separators);
        adopt(list, must_copy_part(string, length));
        string += length;
    }
}

bool strings_has(const strings *list, const char *string) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], string) == 0)
            return true;
    return false;
}

void strings_free(strings *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (strings){0};
}

enum { LONGEST_NAME = 64 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// Levenshtein's distance, ignoring case, between the first LONGEST_NAME bytes.
static size_t edit_distance(const char *a, const char *b) {
    size_t row[LONGEST_NAME + 1], width = strnlen(b, LONGEST_NAME);
    for (size_t j = 0; j <= width; j++)
        row[j] = j;
    for (size_t i = 0; a[i] && i < LONGEST_NAME; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= width; j++) {
            bool same =
                tolower((unsigned char)a[i]) == tolower((unsigned char)b[j - 1]);
            size_t best = smaller(diagonal + !same, smaller(row[j], row[j - 1]) + 1);
            diagonal = row[j];
            row[j] = best;
        }
    }
    return row[width];
}

static size_t remoteness(const char *name, const char *wrong) {
    size_t distance = edit_distance(name, wrong);
    return strlen(wrong) > 2 && strstr(name, wrong) ? smaller(distance, 2) : distance;
}

static void add_choices(const strings *names, const char *last_join, text *out) {
    for (size_t i = 0; i < names->count; i++) {
        text_add(out, i == 0 ? "" : i + 1 < names->count ? ", " : last_join);
        text_add(out, names->items[i]);
    }
}

void strings_suggest(const strings *names, const char *wrong, text *out) {
    size_t nearest = strlen(wrong) > 3 ? 1 + strlen(wrong) / 3 : 1;
    for (size_t i = 0; i < names->count; i++)
        nearest = smaller(nearest, remoteness(names->items[i], wrong));
    strings near = {0};
    for (size_t i = 0; i < names->count; i++)
        if (remoteness(names->items[i], wrong) == nearest)
            strings_add(&near, names->items[i]);
    text_add(out, near.count ? "did you mean " : "the choices are ");
    add_choices(near.count ? &near : names, near.count ? " or " : " and ", out);
    text_add(out, near.count ? "?" : "");
    strings_free(&near);
}
