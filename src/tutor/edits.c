#include "src/tutor/edits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/book/splice.h"

#define SAVE_HEADING "# Tiebreak exercises, format "

enum { SAVE_FORMAT = 1 };

static struct { int folder, depth; } lock;

// On the folder itself: that needs no file of its own, and outlasts a chapter's rename.
void edits_lock(const course *course) {
    if (lock.depth++)
        return;
    char *path = path_join(course->root, "chapters");
    lock.folder = open(path, O_RDONLY | O_CLOEXEC);
    while (flock(lock.folder, LOCK_EX) != 0 && errno == EINTR)
        continue; // where there are no locks, go on without
    free(path);
}

void edits_unlock(void) {
    if (--lock.depth == 0)
        close(lock.folder);
}

char *edits_back_up(const course *course, const char *name, const char *suffix,
                    const text *content) {
    for (unsigned number = 1;; number++) {
        char *path = state_path(course, "saved/%s-%u%s", name, number, suffix);
        if (!file_exists(path)) {
            must_write(path, content);
            return path;
        }
        free(path);
    }
}

char *edits_code(const document *chapter, const char *exercise) {
    text code = {0};
    site place = splice_find(chapter, exercise);
    if (place.first)
        splice_code(chapter, place, &code);
    return text_take(&code);
}

bool edits_put(document *chapter, const char *exercise, const char *code) {
    site place = splice_find(chapter, exercise);
    if (!place.first)
        return false;
    text source = {0}, errors = {0};
    splice_replace(chapter, place, exercise, code, &source);
    document changed;
    document_parse(&changed, chapter->path, &source, &errors);
    document_free(chapter);
    *chapter = changed;
    text_free(&source);
    text_free(&errors);
    return true;
}

static bool refuse_code(const char *code, text *note) {
    lines all = lines_split(code, strlen(code));
    for (size_t i = 0; i < all.count && !note->length; i++)
        if (line_fence(all.items[i]).length)
            text_printf(
                note,
                "Line %zu starts with three backticks or tildes, which would end the "
                "block in the chapter. Remove them, or put // before them.",
                i + 1);
    lines_free(&all);
    return note->length > 0;
}

// With a fence lost, where the code ends is a guess, so the whole chapter is kept.
static void back_up_block(const course *course, const document *chapter,
                          const char *name, const char *code, text *note) {
    const block *whole = document_find(chapter, BLOCK_EXERCISE, name);
    char *path = whole && whole->closing_line
                     ? edits_back_up(course, name, ".c",
                                     &(text){(char *)code, .length = strlen(code)})
                     : edits_back_up(course, name, ".md", &chapter->source);
    text_add(note, path);
    free(path);
}

static edit_result replace_in(const course *course, document *chapter, const char *name,
                              const char *expected, const char *code, bool back_up,
                              text *note) {
    if (!splice_find(chapter, name).first) {
        text_printf(
            note,
            "%s:1: both the block and the heading of %s are gone, so it has no place.\n"
            "Add the line \"### Exercise: %s\" where it belongs, and try again.",
            chapter->path, name, name);
        return EDIT_REFUSED;
    }
    char *old = edits_code(chapter, name);
    edit_result result = EDIT_DONE;
    if (expected && strcmp(old, expected) != 0 && strcmp(old, code) != 0) {
        text_add(note, old);
        result = EDIT_CONFLICT;
    } else {
        if (back_up)
            back_up_block(course, chapter, name, old, note);
        edits_put(chapter, name, code);
        if (!file_write(chapter->path, chapter->source.data, chapter->source.length)) {
            text_cut(note, 0);
            text_printf(note, "%s: cannot write: %s", chapter->path, strerror(errno));
            result = EDIT_REFUSED;
        }
    }
    free(old);
    return result;
}

edit_result edits_replace(const course *course, const exercise *exercise,
                          const char *expected, const char *code, bool back_up,
                          text *note) {
    if (refuse_code(code, note))
        return EDIT_REFUSED;
    edits_lock(course);
    text errors = {0};
    document chapter;
    document_read(&chapter, course->book.chapters[exercise->chapter].path, &errors);
    edit_result result = EDIT_REFUSED;
    if (!chapter.block_count && errors.length)
        text_add(note, errors.data);
    else
        result =
            replace_in(course, &chapter, exercise->name, expected, code, back_up, note);
    edits_unlock();
    document_free(&chapter);
    text_free(&errors);
    return result;
}

size_t edits_export(const course *course, text *out) {
    text_printf(out,
                SAVE_HEADING
                "%d\n\nEach edited exercise, then the starter that it began as. "
                "`make restore FROM=FILE` puts them\ninto any version of the book.\n",
                SAVE_FORMAT);
    size_t count = 0;
    for (size_t i = 0; i < course->book.exercise_count; i++) {
        const exercise *exercise = &course->book.exercises[i];
        const document *chapter = &course->book.chapters[exercise->chapter];
        char *code = edits_code(chapter, exercise->name);
        if ((*code || exercise->attempt) &&
            !block_same_code(code, exercise->starter->body)) {
            text_printf(out, "\n## %s\n\n", exercise->name);
            text_add_fenced(out, "exercise", exercise->name, code, "\n");
            text_add(out, "\n\n");
            text_add_fenced(out, "starter", exercise->name, exercise->starter->body,
                            "\n");
            text_add(out, "\n");
            count++;
        }
        free(code);
    }
    return count;
}

bool edits_import(document *saved, const char *path, text *errors) {
    size_t before = errors->length;
    document_read(saved, path, errors);
    line first = lines_at(&saved->lines, 1);
    if (!saved->source.length && errors->length > before)
        return false;
    if (!line_starts(first, SAVE_HEADING)) {
        text_cut(errors, before);
        report_at(errors, path, 1, "this is not a file that make save wrote");
    } else if (strtol(first.start + strlen(SAVE_HEADING), NULL, 10) > SAVE_FORMAT) {
        report_at(errors, path, 1,
                  "a later version of the book wrote this; update first");
    }
    return errors->length == before;
}

static void report_changed_starter(const document *saved, const exercise *exercise) {
    const block *old = document_find(saved, BLOCK_STARTER, exercise->name);
    if (old && !block_same_code(old->body, exercise->starter->body))
        show(YELLOW
             "%s: its starter has changed since you saved. Read the exercise again;\n"
             "  the new starter is at %s:%d." PLAIN "\n",
             exercise->name, exercise->starter->path, exercise->starter->line);
}

static bool restore_one(const course *course, const block *kept, bool keep_newer) {
    const exercise *exercise = book_exercise(&course->book, kept->name);
    if (!exercise)
        return false;
    text errors = {0}, present = {0};
    document chapter;
    document_read(&chapter, course->book.chapters[exercise->chapter].path, &errors);
    char *code = edits_code(&chapter, kept->name);
    text_add(&present, code);
    bool clashes = !block_same_code(code, exercise->starter->body) &&
                   !block_same_code(code, kept->body);
    bool placed =
        (clashes && keep_newer) || edits_put(&chapter, kept->name, kept->body);
    if (clashes && keep_newer) {
        show("%s: you have edited it since, so it stays as it is.\n", kept->name);
    } else if (placed && strcmp(code, kept->body) != 0) {
        char *backup =
            clashes ? edits_back_up(course, kept->name, ".c", &present) : NULL;
        if (backup)
            show("%s: the text that was there is saved in %s\n", kept->name, backup);
        must_write(chapter.path, &chapter.source);
        free(backup);
    }
    free(code);
    document_free(&chapter);
    text_free(&errors);
    text_free(&present);
    return placed;
}

size_t edits_restore(course *course, const document *saved, bool keep_newer) {
    size_t restored = 0, homeless = 0;
    for (size_t i = 0; i < saved->block_count; i++) {
        const block *kept = &saved->blocks[i];
        if (kept->kind != BLOCK_EXERCISE)
            continue;
        if (restore_one(course, kept, keep_newer)) {
            report_changed_starter(saved, book_exercise(&course->book, kept->name));
            restored++;
        } else {
            show(YELLOW
                 "%s:%d: this book has no place for %s, so it stays in that file." PLAIN
                 "\n",
                 saved->path, kept->line, kept->name);
            homeless++;
        }
    }
    show("Restored %zu exercise%s.\n", restored, restored == 1 ? "" : "s");
    course_reread(course);
    return homeless;
}
