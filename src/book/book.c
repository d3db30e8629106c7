#include "src/book/book.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/book/answers.h"
#include "src/book/splice.h"

static void read_answers(book *book, size_t chapter, const char *folder) {
    char *name = must_format("answers/%s.md", book->chapters[chapter].stem);
    char *path = path_join(folder, name);
    if (file_exists(path))
        document_read(&book->answers[chapter], path, &book->errors);
    else
        document_parse(&book->answers[chapter], path, &(text){0}, &book->errors);
    answers_read(book, chapter);
    free(path);
    free(name);
}

static int main_path_end(const document *doc) {
    for (cmark_node *at = cmark_node_first_child(doc->root); at;
         at = cmark_node_next(at)) {
        const char *title = cmark_node_get_literal(cmark_node_first_child(at));
        if (cmark_node_get_heading_level(at) == 2 && title &&
            strcmp(title, "Going deeper") == 0)
            return cmark_node_get_start_line(at);
    }
    return INT_MAX;
}

static void find_attempts(book *book, size_t chapter, size_t first) {
    const document *doc = &book->chapters[chapter];
    int end = main_path_end(doc);
    for (size_t i = first; i < book->exercise_count; i++) {
        exercise *entry = &book->exercises[i];
        const block *found = document_find(doc, BLOCK_EXERCISE, entry->name);
        entry->attempt = found && found->closing_line ? found : NULL;
        entry->deeper = found && found->line > end;
        site place = splice_find(doc, entry->name);
        if (!found && !place.has_opening)
            report_at(&book->errors, doc->path, place.first ? place.first : 1,
                      "the line ```c exercise=%s is missing; put it back before your "
                      "code, or start again with: make reset EX=%s",
                      entry->name, entry->name);
        else if (!found && !book->errors.length)
            report_at(&book->errors, doc->path, place.first,
                      "this line should be ```c exercise=%s; mend it, or start again "
                      "with: make reset EX=%s",
                      entry->name, entry->name);
    }
    for (const block *at = doc->blocks; at != doc->blocks + doc->block_count; at++) {
        if (at->kind != BLOCK_EXERCISE)
            continue;
        const exercise *entry = book_exercise(book, at->name);
        if (!entry)
            report_at(&book->errors, doc->path, at->line, "%s has no entry in %s",
                      at->name, book->answers[chapter].path);
        else if (entry->chapter != chapter || (entry->attempt && entry->attempt != at))
            report_at(&book->errors, doc->path, at->line,
                      "a second block is marked exercise=%s; keep one", at->name);
    }
}

static void report_lost(book *book, const char *path, const char *state) {
    report_at(
        &book->errors, path, 1,
        "this chapter is %s. Your editor's undo or backup may have your work; for "
        "a fresh copy, run: git checkout -- %s",
        state, path);
}

static void find_missing(book *book, const char *folder) {
    char *answers = path_join(folder, "answers");
    strings names = {0};
    folder_list(answers, ".md", &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        size_t stem = strspn(names.items[i], "abcdefghijklmnopqrstuvwxyz0123456789-");
        if (strchr("0123456789", *names.items[i]) &&
            !strcmp(names.items[i] + stem, ".md") && !file_exists(path))
            report_lost(book, path, "missing");
        free(path);
    }
    strings_free(&names);
    free(answers);
}

void book_read(book *whole, const char *folder) {
    *whole = (book){0};
    strings paths = {0};
    chapter_paths(folder, &paths, &whole->errors, &whole->notices);
    whole->chapter_count = paths.count;
    whole->chapters = must_alloc(paths.count, sizeof(document));
    whole->answers = must_alloc(paths.count, sizeof(document));
    for (size_t i = 0; i < paths.count; i++) {
        size_t first = whole->exercise_count;
        const document *chapter = &whole->chapters[i];
        size_t errors = whole->errors.length;
        document_read(&whole->chapters[i], paths.items[i], &whole->errors);
        bool unreadable = whole->errors.length > errors;
        read_answers(whole, i, folder);
        const char *source = text_string(&chapter->source);
        if (source[strspn(source, " \t\r\n\xEF\xBB\xBF")])
            find_attempts(whole, i, first);
        else if (!unreadable && whole->exercise_count > first)
            report_lost(whole, chapter->path, "empty");
    }
    find_missing(whole, folder);
    strings_free(&paths);
}

void book_free(book *book) {
    for (size_t i = 0; i < book->exercise_count; i++)
        exercise_free(&book->exercises[i]);
    for (size_t i = 0; i < book->chapter_count; i++) {
        document_free(&book->chapters[i]);
        document_free(&book->answers[i]);
    }
    free(book->exercises);
    free(book->chapters);
    free(book->answers);
    text_free(&book->errors);
    text_free(&book->notices);
}

const exercise *book_exercise(const book *book, const char *name) {
    for (size_t i = 0; i < book->exercise_count; i++)
        if (strcmp(book->exercises[i].name, name) == 0)
            return &book->exercises[i];
    return NULL;
}

const mistake *book_mistake(const book *book, const char *name,
                            const exercise **owner) {
    for (size_t i = 0; i < book->exercise_count; i++) {
        const exercise *entry = &book->exercises[i];
        for (size_t j = 0; j < entry->mistake_count; j++) {
            if (strcmp(entry->mistakes[j].name, name) != 0)
                continue;
            if (owner)
                *owner = entry;
            return &entry->mistakes[j];
        }
    }
    return NULL;
}

bool exercise_started(const exercise *exercise) {
    return !exercise->attempt ||
           !block_same_code(exercise->attempt->body, exercise->starter->body);
}
