// `git pull` between a save and a restore. The save stays on disk until the restore is
// done, so that the next `make update` can finish an interrupted one.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/process.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"

static int git(const course *course, const char *words, const char *last,
               text *output) {
    strings command = {0};
    strings_split(&command, "git -C", " ");
    strings_add(&command, course->root);
    strings_split(&command, words, " ");
    if (last)
        strings_add(&command, last);
    int status = process_run(command.items, output);
    strings_free(&command);
    return status;
}

static bool same_but_for_saving(const document *a, const document *b) {
    bool same = a->lines.count == b->lines.count;
    for (size_t i = 0; same && i < a->lines.count; i++) {
        line left = line_trim(a->lines.items[i]), right = line_trim(b->lines.items[i]);
        same = left.length == right.length &&
               memcmp(left.start, right.start, left.length) == 0;
    }
    return same;
}

// Takes the exercises back to what git has, so that they do not stand in the pull's
// way. Any other edit stays, for git to merge around or to refuse.
static void withdraw_edits(const course *course, size_t index) {
    const book *book = &course->book;
    char *name = must_format("HEAD:./chapters/%s.md", book->chapters[index].stem);
    text committed = {0}, errors = {0};
    if (git(course, "show", name, &committed) == 0) {
        document ours, theirs;
        document_read(&ours, book->chapters[index].path, &errors);
        document_parse(&theirs, ours.path, &committed, &errors);
        for (size_t i = 0; i < book->exercise_count; i++) {
            const block *kept =
                document_find(&theirs, BLOCK_EXERCISE, book->exercises[i].name);
            if (kept && book->exercises[i].chapter == index)
                edits_put(&ours, kept->name, kept->body);
        }
        const text *clean =
            same_but_for_saving(&ours, &theirs) ? &committed : &ours.source;
        if (strcmp(text_string(clean), text_string(&book->chapters[index].source)) != 0)
            must_write(ours.path, clean);
        document_free(&ours);
        document_free(&theirs);
    }
    text_free(&committed);
    text_free(&errors);
    free(name);
}

static size_t put_back(course *course, const char *pending, bool keep_newer) {
    text errors = {0};
    document saved;
    if (!edits_import(&saved, pending, &errors))
        die("%sYour exercises are in that file; mend it and run make update again.",
            errors.data);
    char *backup = edits_back_up(course, "update", ".md", &saved.source);
    document_free(&saved);
    edits_import(&saved, backup, &errors);
    size_t homeless = edits_restore(course, &saved, keep_newer);
    remove(pending);
    show("A copy of your exercises is in %s\n", backup);
    document_free(&saved);
    text_free(&errors);
    free(backup);
    return homeless;
}

static void carry_on(int signal_number) {
    (void)signal_number;
}

int tutor_update(course *course) {
    char *pending = state_path(course, "update.md");
    if (file_exists(pending)) {
        show("First, finishing the update that was interrupted.\n");
        put_back(course, pending, true);
    }
    text output = {0}, saved = {0};
    if (git(course, "ls-files --error-unmatch", "chapters/README.md", &output) != 0)
        die("This copy of the book is not a git clone. Run make save here, and then\n"
            "make restore FROM=.../my-exercises.md in the new version.");
    if (course->book.errors.length)
        die("%sMend that before updating. Nothing was changed.",
            course->book.errors.data);

    edits_export(course, &saved);
    must_write(pending, &saved);
    signal(SIGINT, carry_on); // Ctrl-C stops git, and the exercises still go back
    for (size_t i = 0; i < course->book.chapter_count; i++)
        withdraw_edits(course, i);
    bool merging = git(course, "rev-parse -q --verify MERGE_HEAD", NULL, &output) == 0;
    bool pulled = git(course, "pull --no-rebase --no-edit", NULL, NULL) == 0;
    if (!pulled && !merging)
        git(course, "merge --abort", NULL, &output);
    course_reread(course);
    size_t homeless = put_back(course, pending, false);
    show(pulled ? "The book is up to date. make check grades your work again.\n"
                : "git could not pull, for the reason above. Your exercises are as "
                  "they were.\n");
    text_free(&output);
    text_free(&saved);
    free(pending);
    return !pulled || homeless;
}
