#include "src/tutor/suites.h"

#include <check.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/hash.h"
#include "src/tutor/plans.h"

typedef struct {
    const op *op;
    const block *block;
} claim;

// Check passes a test only its index.
static struct {
    grader *grader;
    const document *chapter;
    claim *claims;
    const json_t *question;
    json_t *verdicts;
} running;

static json_t *judge_claim(const claim *claim) {
    grader *grader = running.grader;
    // A crash is reported by its line, so lines that have moved matter now.
    text report = {0};
    if (!grader_build_library(grader, true, &report))
        grader_trouble(grader, "The library could not be built again", "");
    text_free(&report);
    json_t *verdict =
        verdict_on_library(grader, claim->op, claim->block, running.question);
    char *changes = verdict_is(verdict, "failing") ? suites_changes(grader) : NULL;
    json_set_text(verdict, "changed", changes);
    free(changes);
    return verdict;
}

START_TEST(op_agrees_with_oracle) {
    const claim *claim = &running.claims[_i];
    const course *course = running.grader->course;
    uint64_t key = hash_string(running.grader->library_key, claim->op->form->op);
    key = hash_number(hash_number(key, course->seed), course->count);
    char *path =
        work_path(course, "verdicts/%016" PRIx64, hash_number(key, course->extra.hash));
    json_t *verdict = running.question ? NULL : json_load_file(path, 0, NULL);
    bool fresh = !verdict;
    verdict = fresh ? judge_claim(claim) : verdict;
    bool passed = verdict_is(verdict, "passed");
    if (fresh && passed && !running.question)
        json_dump_file(verdict, path, JSON_COMPACT);
    json_object_set_new(verdict, "line", json_integer(claim->block->line));
    json_array_append_new(running.verdicts, verdict);
    free(path);
    ck_assert_msg(passed, "%s disagrees with the oracle", claim->op->form->op);
}
END_TEST

static size_t gather_claims(const document *chapter) {
    size_t count = 0;
    for (size_t i = 0; i < chapter->block_count; i++) {
        const block *at = &chapter->blocks[i];
        strings names = {0};
        if (at->name && block_attribute(at, "op"))
            strings_split(&names, block_attribute(at, "op"), ",");
        for (size_t j = 0; j < names.count; j++)
            if (!running.question ||
                json_text_is(running.question, "op", names.items[j]))
                *APPEND(running.claims, count) =
                    (claim){block_op(at, names.items[j]), at};
        strings_free(&names);
    }
    return count;
}

json_t *suite_run(grader *grader, size_t chapter, const json_t *question) {
    memset(&running, 0, sizeof running);
    running.grader = grader;
    running.chapter = &grader->course->book.chapters[chapter];
    running.question = question;
    running.verdicts = json_array();
    size_t count = gather_claims(running.chapter);
    char *folder = work_path(grader->course, "verdicts");
    folder_make(folder);
    free(folder);

    TCase *ops = tcase_create("ops");
    tcase_add_loop_test(ops, op_agrees_with_oracle, 0, (int)count);
    Suite *suite = suite_create(running.chapter->stem);
    suite_add_tcase(suite, ops);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK); // the code runs in a process of its own
    // Naming the suite and the case keeps a stray CK_RUN_CASE from skipping them.
    unsetenv("CK_INCLUDE_TAGS");
    srunner_run(runner, running.chapter->stem, "ops", CK_SILENT);
    srunner_free(runner);
    free(running.claims);
    return running.verdicts;
}
