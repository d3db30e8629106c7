#include "src/tutor/git.h"

#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/process.h"
#include "src/tutor/edits.h"

static bool git(const course *course, const char *words, const char *last,
                text *output) {
    strings command = {0};
    strings_split(&command, "git -C", " ");
    strings_add(&command, course->root);
    strings_split(&command, words, " ");
    if (last)
        strings_add(&command, last);
    int status = process_run(command.items, output);
    strings_free(&command);
    return status == 0;
}

bool git_run(const course *course, const char *words, const char *last, bool quiet) {
    text output = {0};
    bool done = git(course, words, last, quiet ? &output : NULL);
    text_free(&output);
    return done;
}

bool git_read_chapter(const course *course, const char *version, size_t chapter,
                      document *doc) {
    const document *ours = &course->book.chapters[chapter];
    char *name = must_format("%s./chapters/%s.md", version, ours->stem);
    text source = {0}, errors = {0};
    bool found = git(course, "cat-file blob", name, &source);
    text_cut(&source, found ? source.length : 0);
    document_parse(doc, ours->path, &source, &errors);
    text_free(&source);
    text_free(&errors);
    free(name);
    return found;
}

// Gives `to` each block in which `from` differs from `base`, taken from `wanted`.
static void carry_blocks(const document *base, const document *from,
                         const document *wanted, document *to) {
    for (const block *at = base->blocks; at != base->blocks + base->block_count; at++) {
        const block *edited = at->kind == BLOCK_EXERCISE
                                  ? document_find(from, BLOCK_EXERCISE, at->name)
                                  : NULL;
        if (edited && strcmp(edited->body, at->body) != 0)
            edits_put(to, at->name,
                      document_find(wanted, BLOCK_EXERCISE, at->name)->body);
    }
}

// Merges three texts as git would, with "\n" for line ends: an editor may have changed
// them.
static bool merge_texts(const course *course, const document *const versions[3],
                        text *out) {
    static const char *const names[] = {"ours", "base", "theirs"};
    for (size_t i = 0; i < 3; i++) {
        char *path = state_path(course, "merge/%s", names[i]);
        text plain = {0};
        for (size_t k = 0; k < versions[i]->lines.count; k++)
            text_printf(&plain, "%.*s\n", (int)versions[i]->lines.items[k].length,
                        versions[i]->lines.items[k].start);
        file_must_update(path, &plain);
        text_free(&plain);
        free(path);
    }
    return git(course,
               "merge-file -p .tiebreak/merge/ours .tiebreak/merge/base "
               ".tiebreak/merge/theirs",
               NULL, out);
}

// The chapter is merged as if the learner had never edited an exercise, and then gets
// their committed ones back.
static void settle_chapter(const course *course, size_t chapter) {
    document base, ours, theirs, unedited, merged;
    bool conflicts = git_read_chapter(course, ":1:", chapter, &base);
    conflicts &= git_read_chapter(course, ":2:", chapter, &ours);
    conflicts &= git_read_chapter(course, ":3:", chapter, &theirs);
    text source = {0}, errors = {0};
    document_parse(&unedited, ours.path, &ours.source, &errors);
    carry_blocks(&base, &ours, &base, &unedited);
    if (conflicts &&
        merge_texts(course, (const document *[]){&unedited, &base, &theirs}, &source)) {
        document_parse(&merged, ours.path, &source, &errors);
        carry_blocks(&base, &ours, &ours, &merged);
        must_write(merged.path, &merged.source);
        char *name = must_format("chapters/%s.md", merged.stem);
        git_run(course, "add", name, true);
        free(name);
        document_free(&merged);
    }
    document *const all[] = {&base, &ours, &theirs, &unedited};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        document_free(all[i]);
    text_free(&source);
    text_free(&errors);
}

bool git_pull(const course *course) {
    if (git_run(course, "pull --no-rebase --ff --no-edit", NULL, false))
        return true;
    if (!git_run(course, "rev-parse -q --verify MERGE_HEAD", NULL, true))
        return false;
    for (size_t i = 0; i < course->book.chapter_count; i++)
        settle_chapter(course, i);
    text unsettled = {0};
    git(course, "diff --name-only --diff-filter=U", NULL, &unsettled);
    bool merged =
        !unsettled.length && git_run(course, "commit -q --no-edit", NULL, false);
    if (merged)
        show("Those conflicts were only in your exercises, and are settled.\n");
    else
        git_run(course, "merge --abort", NULL, true);
    if (unsettled.length)
        show("You have committed changes outside the exercises, which clash with the "
             "new "
             "version:\n%s",
             unsettled.data);
    text_free(&unsettled);
    return merged;
}
