// Which lines of the library changed since it last passed. Comments and spaces do not
// count.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/tutor/suites.h"

enum { MOST_PLACES = 3 };

static bool is_library(const block *at) {
    return at->kind == BLOCK_FILE || at->kind == BLOCK_NAME;
}

// The bodies, each ended by a form feed.
void suites_remember_library(const grader *grader) {
    const book *book = &grader->course->book;
    text all = {0};
    for (const document *doc = book->chapters;
         doc < book->chapters + book->chapter_count; doc++)
        for (size_t i = 0; i < doc->block_count; i++)
            if (is_library(&doc->blocks[i]))
                text_printf(&all, " %s\f", doc->blocks[i].body);
    char *path = work_path(grader->course, "passed-library");
    file_update(path, text_string(&all), all.length);
    text_free(&all);
    free(path);
}

static bool same_token(const token *a, const token *b) {
    return a->length == b->length && memcmp(a->start, b->start, a->length) == 0;
}

// Adds "FILE:LINE", or "FILE:FIRST to LAST" where the changes are spread over several.
static void add_change(const block *at, const char *old_body, strings *places) {
    token *ours = tokens_split(at->body), *old = tokens_split(old_body);
    const token *first = ours, *old_first = old;
    for (; first->kind && same_token(first, old_first); first++)
        old_first++;
    const token *last = first, *old_last = old_first;
    while (last->kind)
        last++;
    while (old_last->kind)
        old_last++;
    for (; last > first && old_last > old_first && same_token(last - 1, old_last - 1);
         last--)
        old_last--;
    // What was only deleted lay between two tokens, and may have been on either's line.
    int from = last == first && first > ours ? first[-1].line : first->line;
    int to = last == first ? first->line : last[-1].line;
    if (first->kind || old_first->kind)
        strings_addf(places, from == to ? "%s:%d" : "%s:%d to %d", at->path,
                     at->line + 1 + from, at->line + 1 + to);
    free(ours);
    free(old);
}

char *suites_changes(const grader *grader) {
    const book *book = &grader->course->book;
    char *path = work_path(grader->course, "passed-library");
    text old = {0}, words = {0};
    strings bodies = {0}, places = {0};
    file_read(path, &old);
    strings_split(&bodies, text_string(&old), "\f");
    size_t count = 0;
    for (const document *doc = book->chapters;
         doc < book->chapters + book->chapter_count; doc++)
        for (size_t i = 0; i < doc->block_count; i++)
            if (is_library(&doc->blocks[i]) && count++ < bodies.count)
                add_change(&doc->blocks[i], bodies.items[count - 1], &places);
    for (size_t i = 0; count == bodies.count && i < places.count; i++)
        text_printf(&words, "%s%s", i ? ", and " : "", places.items[i]);
    char *changes =
        words.length && places.count <= MOST_PLACES ? text_take(&words) : NULL;
    strings_free(&bodies);
    strings_free(&places);
    text_free(&words);
    text_free(&old);
    free(path);
    return changes;
}
