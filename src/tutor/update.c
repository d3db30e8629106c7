// `git pull` between a save and a restore. The save stays on disk until the restore is
// done, so that the next `make update` can finish an interrupted one.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"
#include "src/tutor/git.h"
#include "src/tutor/save_file.h"

static bool same_but_for_saving(const document *a, const document *b) {
    bool same = a->lines.count == b->lines.count;
    for (size_t i = 0; same && i < a->lines.count; i++) {
        line left = line_trim(a->lines.items[i]), right = line_trim(b->lines.items[i]);
        same = left.length == right.length &&
               memcmp(left.start, right.start, left.length) == 0;
    }
    return same;
}

// git will not merge over staged changes. They are in the chapter too, or else get a
// copy.
static void unstage(const course *course, size_t index, const document *committed) {
    const document *present = &course->book.chapters[index];
    document staged;
    if (git_read_chapter(course, ":", index, &staged) &&
        strcmp(text_string(&staged.source), text_string(&committed->source)) != 0) {
        char *name = must_format("chapters/%s.md", present->stem);
        char *backup =
            same_but_for_saving(&staged, present)
                ? NULL
                : edits_back_up(course, present->stem, ".md", &staged.source);
        if (backup)
            show("What you had staged of %s is saved in %s\n", name, backup);
        git_run(course, "reset -q --", name, true);
        free(backup);
        free(name);
    }
    document_free(&staged);
}

// Takes the exercises back to what git has, so that they do not stand in the pull's
// way. Any other edit stays, for git to merge around or to refuse.
static void withdraw_edits(const course *course, size_t index) {
    const document *present = &course->book.chapters[index];
    document ours, committed;
    text errors = {0};
    document_parse(&ours, present->path, &present->source, &errors);
    if (git_read_chapter(course, "HEAD:", index, &committed)) {
        unstage(course, index, &committed);
        for (size_t i = 0; i < committed.block_count; i++)
            if (committed.blocks[i].kind == BLOCK_EXERCISE)
                edits_put(&ours, committed.blocks[i].name, committed.blocks[i].body);
        const text *clean =
            same_but_for_saving(&ours, &committed) ? &committed.source : &ours.source;
        if (strcmp(text_string(clean), text_string(&present->source)) != 0)
            must_write(ours.path, clean);
    }
    document_free(&ours);
    document_free(&committed);
    text_free(&errors);
}

// What git has may be an answer that the learner has since changed or reset. The save
// file is the truth, so such a block gives way to its starter.
static void drop_committed_answers(const course *course) {
    const book *book = &course->book;
    for (size_t chapter = 0; chapter < book->chapter_count; chapter++) {
        document committed;
        git_read_chapter(course, "HEAD:", chapter, &committed);
        for (const exercise *at = book->exercises;
             at < book->exercises + book->exercise_count; at++) {
            const block *theirs = document_find(&committed, BLOCK_EXERCISE, at->name);
            text note = {0};
            if (theirs && at->chapter == chapter && exercise_started(at))
                edits_replace(course, at, theirs->body, at->starter->body, false,
                              &note);
            text_free(&note);
        }
        document_free(&committed);
    }
}

static size_t put_back(course *course, const char *pending, bool keep_newer) {
    text errors = {0};
    document saved;
    if (!save_file_read(&saved, pending, &errors))
        die("%sYour exercises are in that file; mend it and run make update again.",
            errors.data);
    char *backup = edits_back_up(course, "update", ".md", &saved.source);
    document_free(&saved);
    save_file_read(&saved, backup, &errors);
    course_reread(course);
    drop_committed_answers(course);
    size_t left = save_file_restore(course, &saved, keep_newer);
    remove(pending);
    show("A copy of your exercises is in %s\n", backup);
    document_free(&saved);
    text_free(&errors);
    free(backup);
    return left;
}

static void carry_on(int signal_number) {
    (void)signal_number;
}

static bool is_merging(const course *course) {
    return git_run(course, "rev-parse -q --verify MERGE_HEAD", NULL, true);
}

int tutor_update(course *course) {
    edits_lock(course);
    char *pending = state_path(course, "update.md");
    if (file_exists(pending)) {
        show("First, finishing the update that was interrupted.\n");
        if (is_merging(course))
            git_run(course, "merge --abort", NULL, false);
        put_back(course, pending, true);
    }
    course_reread(course);
    if (!git_run(course, "ls-files --error-unmatch", "chapters/README.md", true))
        die("This copy of the book is not a git clone. Run make save here, and then\n"
            "make restore FROM=.../my-exercises.md in the new version.");
    if (is_merging(course))
        die("git is in the middle of a merge. Finish that, or run git merge --abort.\n"
            "Nothing was changed.");
    if (course->book.errors.length)
        die("%sMend that before updating. Nothing was changed.",
            course->book.errors.data);

    text saved = {0};
    save_file_write(course, &saved);
    must_write(pending, &saved);
    signal(SIGINT, carry_on); // Ctrl-C stops git, and the exercises still go back
    for (size_t i = 0; i < course->book.chapter_count; i++)
        withdraw_edits(course, i);
    bool pulled = git_pull(course);
    size_t left = put_back(course, pending, false);
    edits_unlock();
    show(pulled ? "The book is up to date. ./bootstrap installs anything new that it "
                  "needs,\n"
                  "and grades your work again.\n"
                : "git could not pull, for the reason above. Your exercises are as "
                  "they were.\n");
    text_free(&saved);
    free(pending);
    return !pulled || left;
}
