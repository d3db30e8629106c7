#include "src/tutor/save_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "src/book/splice.h"
#include "src/tutor/edits.h"
#include "src/tutor/kept.h"

#define HEADING "# Tiebreak exercises, format "

enum { FORMAT = 1 };

// Kept cases are in a block with no attributes, which the first release passes over.
static void add_entry(const course *course, const exercise *exercise,
                      save_counts *counts, text *out) {
    char *code = edits_code(&course->book.chapters[exercise->chapter], exercise->name);
    strings kept = kept_lines(course, exercise->name);
    bool edited =
        (*code || exercise->attempt) && !block_same_code(code, exercise->starter->body);
    if (edited || kept.count)
        text_printf(out, "\n## %s\n", exercise->name);
    if (edited) {
        text_add(out, "\n");
        text_add_fenced(out, "exercise", exercise->name, code, "\n");
        text_add(out, "\n\n");
        text_add_fenced(out, "starter", exercise->name, exercise->starter->body, "\n");
        text_add(out, "\n");
    }
    if (kept.count) {
        text_printf(out, "\n````jsonl kept %s\n", exercise->name);
        for (size_t i = 0; i < kept.count; i++)
            text_printf(out, "%s\n", kept.items[i]);
        text_add(out, "````\n");
    }
    counts->exercises += edited;
    counts->cases += kept.count;
    strings_free(&kept);
    free(code);
}

save_counts save_file_write(const course *course, text *out) {
    text_printf(out,
                HEADING
                "%d\n\nEach edited exercise, then the starter that it began as. "
                "`make restore FROM=FILE` puts them\ninto any version of the book.\n",
                FORMAT);
    save_counts counts = {0};
    for (size_t i = 0; i < course->book.exercise_count; i++)
        add_entry(course, &course->book.exercises[i], &counts, out);
    return counts;
}

// Blank lines, a student's name or a mail's headers may stand above it.
static int heading_line(const document *saved) {
    int end = saved->block_count ? saved->blocks[0].line : (int)saved->lines.count + 1;
    for (int number = 1; number < end; number++)
        if (line_starts(line_trim(lines_at(&saved->lines, number)), HEADING))
            return number;
    return 0;
}

bool save_file_read(document *saved, const char *path, text *errors) {
    size_t before = errors->length;
    document_read(saved, path, errors);
    if (!saved->source.length && errors->length > before)
        return false;
    int number = heading_line(saved);
    if (!number) {
        text_cut(errors, before);
        report_at(errors, path, 1, "this is not a file that make save wrote: %s",
                  saved->source.length ? "it lacks the heading \"" HEADING "1\""
                                       : "it is empty");
    } else if (strtol(line_trim(lines_at(&saved->lines, number)).start +
                          strlen(HEADING),
                      NULL, 10) > FORMAT) {
        report_at(errors, path, number,
                  "a later version of the book wrote this; update first");
    }
    return errors->length == before;
}

const block *save_file_code(const document *saved, const char *exercise, text *errors) {
    const block *first = document_find(saved, BLOCK_EXERCISE, exercise);
    for (const block *at = first; at && at < saved->blocks + saved->block_count; at++) {
        if (at->kind != BLOCK_EXERCISE || strcmp(at->name, exercise) != 0 ||
            block_same_code(at->body, first->body))
            continue;
        report_at(errors, saved->path, at->line,
                  "%s is here a second time, and differs from line %d; keep one",
                  exercise, first->line);
        return NULL;
    }
    return first;
}

static void report_changed_starter(const document *saved, const exercise *exercise) {
    const block *old = document_find(saved, BLOCK_STARTER, exercise->name);
    if (old && !block_same_code(old->body, exercise->starter->body))
        show(YELLOW
             "%s: its starter has changed since you saved. Read the exercise again;\n"
             "  the new starter is at %s:%d." PLAIN "\n",
             exercise->name, exercise->starter->path, exercise->starter->line);
}

static bool restore_code(const course *course, const exercise *exercise,
                         const char *code, bool keep_newer) {
    text errors = {0}, present = {0};
    document chapter;
    document_read(&chapter, course->book.chapters[exercise->chapter].path, &errors);
    char *old = edits_code(&chapter, exercise->name);
    text_add(&present, old);
    bool clashes = *old && !block_same_code(old, exercise->starter->body) &&
                   !block_same_code(old, code);
    bool placed = (clashes && keep_newer) || edits_put(&chapter, exercise->name, code);
    if (clashes && keep_newer) {
        show("%s: you have edited it since, so it stays as it is.\n", exercise->name);
    } else if (placed && strcmp(old, code) != 0) {
        char *backup =
            clashes ? edits_back_up(course, exercise->name, ".c", &present) : NULL;
        if (backup)
            show("%s: the text that was there is saved in %s\n", exercise->name,
                 backup);
        must_write(chapter.path, &chapter.source);
        free(backup);
    }
    if (!placed)
        show(YELLOW "%s" PLAIN, text_string(&errors));
    free(old);
    document_free(&chapter);
    text_free(&errors);
    text_free(&present);
    return placed;
}

static bool restore_exercise(const course *course, const document *saved,
                             const char *name, bool keep_newer) {
    const exercise *exercise = book_exercise(&course->book, name);
    text errors = {0};
    const block *code = save_file_code(saved, name, &errors);
    bool restored =
        code && exercise && restore_code(course, exercise, code->body, keep_newer);
    if (restored)
        report_changed_starter(saved, exercise);
    else if (code)
        report_at(&errors, saved->path, code->line,
                  "this book has no place for %s, so it stays in that file.", name);
    show(YELLOW "%s" PLAIN, text_string(&errors));
    text_free(&errors);
    return restored;
}

// Gives how many cases the block holds, or 0 if it holds none of this book's.
static size_t restore_cases(const course *course, const block *at, size_t *left) {
    if (at->words.count != 3 || strcmp(at->words.items[1], "kept") != 0)
        return 0;
    if (!book_exercise(&course->book, at->words.items[2])) {
        show(YELLOW
             "%s:%d: this book has no %s, so its kept cases stay in that file." PLAIN
             "\n",
             at->path, at->line, at->words.items[2]);
        ++*left;
        return 0;
    }
    lines all = lines_split(at->body, strlen(at->body));
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        line one = line_trim(all.items[i]);
        char *json = must_copy_part(one.start, one.length);
        if (one.length)
            kept_add_line(course, at->words.items[2], json);
        count += one.length > 0;
        free(json);
    }
    lines_free(&all);
    return count;
}

size_t save_file_restore(course *course, const document *saved, bool keep_newer) {
    size_t restored = 0, left = 0, cases = 0;
    edits_lock(course);
    for (const block *at = saved->blocks; at != saved->blocks + saved->block_count;
         at++) {
        cases += restore_cases(course, at, &left);
        if (at->kind != BLOCK_EXERCISE ||
            at != document_find(saved, BLOCK_EXERCISE, at->name))
            continue;
        bool done = restore_exercise(course, saved, at->name, keep_newer);
        restored += done;
        left += !done;
    }
    edits_unlock();
    show("Restored %zu exercise%s", restored, restored == 1 ? "" : "s");
    show(cases ? " and %zu kept case%s.\n" : ".\n", cases, cases == 1 ? "" : "s");
    course_reread(course);
    return left;
}
