// Rewrites the chapters' generated passages and pictures. With --check it writes
// nothing, and fails if any is stale.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "oracle/engine/test_plan.h"
#include "src/figures/claim.h"
#include "src/figures/exhibit.h"
#include "src/figures/runs.h"

typedef struct {
    course course;
    bool checking, moved_lines;
    strings pictures;
    text errors;
} refresh;

// What follows the keyword in "<!-- KEYWORD … -->", for free(); or NULL.
static char *directive(line here, const char *keyword) {
    char *opening = must_format("<!-- %s ", keyword);
    size_t skipped = strlen(opening);
    here = line_trim(here);
    bool found = line_starts(here, opening) && line_ends(here, " -->") &&
                 here.length > skipped + strlen(" -->");
    free(opening);
    return found ? must_copy_part(here.start + skipped, here.length - skipped - 4)
                 : NULL;
}

static char *split_first_word(char *words) {
    char *rest = words + strcspn(words, " ");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static text make(const document *chapter, int number, char *call) {
    const char *argument = split_first_word(call);
    const exhibit *found = exhibit_find(call);
    if (!found)
        die("%s:%d: there is no exhibit \"%s\"", chapter->path, number, call);
    text made = {0};
    size_t mark = exact_mark();
    found->make(argument, &made);
    exact_release(mark);
    if (!made.length)
        die("%s:%d: this exhibit made nothing", chapter->path, number);
    return made;
}

static void refresh_picture(refresh *job, const document *chapter, int number,
                            char *call) {
    text picture = make(chapter, number, split_first_word(call)), old = {0};
    char *path = must_format("%s/chapters/figures/%s", job->course.root, call);
    if (strings_has(&job->pictures, call) || strchr(call, '/'))
        report_at(&job->errors, chapter->path, number, "%s needs a name of its own",
                  call);
    else if (!job->checking)
        file_must_update(path, &picture);
    else if (!file_read(path, &old) || strcmp(text_string(&old), picture.data) != 0)
        report_at(&job->errors, chapter->path, number, "%s is stale; run make figures",
                  call);
    strings_add(&job->pictures, call);
    text_free(&picture);
    text_free(&old);
    free(path);
}

// Gives the line of the passage's "end" comment.
static int refresh_passage(refresh *job, const document *chapter, int number,
                           char *call, text *out) {
    int end = number + 1;
    text old = {0}, fresh = {0}, made = make(chapter, number, call);
    for (; !line_starts(lines_at(&chapter->lines, end), "<!-- end -->"); end++) {
        line here = lines_at(&chapter->lines, end);
        if ((size_t)end > chapter->lines.count || line_starts(here, "<!-- begin ") ||
            line_starts(here, "```c "))
            die("%s:%d: this passage has no <!-- end -->", chapter->path, number);
        text_printf(&old, "%.*s\n", (int)here.length, here.start);
    }
    text_printf(&fresh, "\n%s%s\n", made.data,
                string_ends(made.data, "\n") ? "" : "\n");
    if (job->checking && !block_same_code(text_string(&old), fresh.data))
        report_at(&job->errors, chapter->path, number,
                  "this passage is stale; run make figures");
    lines rows = lines_split(fresh.data, fresh.length);
    for (size_t i = 0; i < rows.count; i++)
        text_printf(out, "%.*s%s", (int)rows.items[i].length, rows.items[i].start,
                    lines_ending(&chapter->lines, number));
    job->moved_lines |= (int)rows.count != end - number - 1;
    lines_free(&rows);
    text_free(&old);
    text_free(&fresh);
    text_free(&made);
    return end;
}

static void refresh_chapter(refresh *job, const document *chapter) {
    text out = {0};
    const char *copied = text_string(&chapter->source);
    const block *next_block = chapter->blocks;
    for (int number = 1; (size_t)number <= chapter->lines.count; number++) {
        const block *past = chapter->blocks + chapter->block_count;
        while (next_block != past && next_block->closing_line < number)
            next_block++;
        if (next_block != past && next_block->line <= number)
            continue;
        line here = lines_at(&chapter->lines, number);
        char *call = NULL;
        if ((call = directive(here, "figure"))) {
            refresh_picture(job, chapter, number, call);
        } else if ((call = directive(here, "claim"))) {
            claim_check(chapter, number, call, &job->errors);
        } else if ((call = directive(here, "begin"))) {
            const char *body = lines_at(&chapter->lines, number + 1).start;
            text_add_part(&out, copied, (size_t)(body - copied));
            number = refresh_passage(job, chapter, number, call, &out);
            copied = lines_at(&chapter->lines, number).start;
        } else if (line_starts(here, "<!--") && !(call = directive(here, "live"))) {
            report_at(&job->errors, chapter->path, number,
                      "expected a figure, begin, claim or live comment on one line");
        }
        free(call);
    }
    text_add(&out, copied);
    if (!job->checking && strcmp(out.data, text_string(&chapter->source)) != 0)
        must_write(chapter->path, &out);
    text_free(&out);
}

static void check_for_orphans(refresh *job) {
    char *folder = path_join(job->course.root, "chapters/figures");
    strings found = {0};
    folder_list(folder, "", &found);
    for (size_t i = 0; i < found.count; i++)
        if (!strings_has(&job->pictures, found.items[i]))
            text_printf(&job->errors, "%s/%s: no figure comment makes this\n", folder,
                        found.items[i]);
    strings_free(&found);
    free(folder);
}

int main(int argc, char **argv) {
    refresh job = {.checking = argc > 1 && strcmp(argv[1], "--check") == 0};
    course_open(&job.course, settings_read());
    runs_begin(&job.course);
    // A verdict quotes line numbers, so a passage that grew calls for another pass.
    do {
        course_reread(&job.course);
        job.course.seed = DEFAULT_SEED;
        job.course.count = 0;
        if (job.course.book.errors.length)
            die("%s", job.course.book.errors.data);
        job.moved_lines = false;
        strings_free(&job.pictures);
        text_cut(&job.errors, 0);
        for (size_t i = 0; i < job.course.book.chapter_count; i++)
            if (course_includes(&job.course, i))
                refresh_chapter(&job, &job.course.book.chapters[i]);
    } while (job.moved_lines && !job.checking);
    if (!job.course.settings.chapter)
        check_for_orphans(&job);
    fputs(text_string(&job.errors), stderr);
    int status = job.errors.length > 0;
    runs_end();
    strings_free(&job.pictures);
    text_free(&job.errors);
    course_close(&job.course);
    exact_cleanup();
    return status;
}
