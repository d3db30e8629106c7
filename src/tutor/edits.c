#include "src/tutor/edits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "common/file.h"
#include "src/book/splice.h"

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
