#include "src/tutor/suites.h"

#include <check.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"
#include "oracle/engine/cases.h"
#include "oracle/engine/report.h"
#include "src/tutor/plans.h"
#include "src/tutor/runner_client.h"

typedef struct {
    const op *op;
    const block *block;
} claim;

// Check passes a test only its index.
static struct {
    grader *grader;
    const document *chapter;
    claim *claims;
    text *report;
    size_t cases;
} running;

static void add_report(const claim *claim, const verdict *result, text *out) {
    const course *course = running.grader->course;
    text_printf(out,
                BOLD "%s:%d: %s" PLAIN BOLD " the chapter's own code, on %s" PLAIN
                     "\n\n%s",
                claim->block->path, claim->block->line,
                result->passed ? GREEN "PASS" : RED "FAIL", claim->op->form->op,
                text_string(&result->body));
    char *changed = result->passed ? NULL : suites_first_change(running.grader);
    if (changed)
        text_printf(out,
                    "  " YELLOW "Changed since the chapters last passed: %s" PLAIN "\n",
                    changed);
    free(changed);
    text_printf(out, "  %s\n", text_string(&result->summary));
    if (!result->passed && !setting("CASE")) {
        text_printf(out, "  Again: make check CHAPTER=%.*s",
                    (int)strcspn(running.chapter->stem, "-"), running.chapter->stem);
        course_add_case_settings(course, out);
        text_add(out, "\n");
    }
    text_add(out, "\n");
}

static bool agrees_with_oracle(const claim *claim, const test_plan *plan) {
    grader *grader = running.grader;
    // A crash is reported by its line, so lines that have moved matter now.
    if (!grader_build_library(grader, true, running.report))
        return false;
    runner_client library = runner_client_open(grader, NULL);
    batch first = batch_make(plan, 0);
    grading graded = grade(plan, &first, &library.subject, show_meter);
    char *svg_path = work_path(grader->course, "%s.svg", claim->op->form->op);
    verdict result = {0};
    failure shown = mark_answers(&graded, &library.subject, svg_path, &result);
    if (!result.passed)
        report_classes(&graded, &result.body);
    if (!result.passed || setting("CASE"))
        add_report(claim, &result, running.report);
    bool passed = result.passed;
    failure_free(&shown);
    verdict_free(&result);
    free(svg_path);
    grading_free(&graded);
    batch_free(&first);
    runner_client_close(&library);
    return passed;
}

START_TEST(op_agrees_with_oracle) {
    const claim *claim = &running.claims[_i];
    const grader *grader = running.grader;
    test_plan plan = op_plan(grader->course, claim->op);
    plan_take_case(&plan);
    uint64_t key = hash_string(grader->library_key, claim->op->form->op);
    key = hash_number(hash_number(key, plan.seed), plan.count);
    char *passed_before = work_path(grader->course, "verdicts/%016" PRIx64, key);
    bool passed =
        (!plan.given && file_exists(passed_before)) || agrees_with_oracle(claim, &plan);
    if (passed && !plan.given)
        file_must_update(passed_before, &(text){0});
    running.cases += plan.total;
    free(passed_before);
    plan_close(&plan);
    ck_assert_msg(passed, "%s disagrees with the oracle", claim->op->form->op);
}
END_TEST

static size_t gather_claims(const document *chapter, const op *only) {
    size_t count = 0;
    for (size_t i = 0; i < chapter->block_count; i++) {
        const block *at = &chapter->blocks[i];
        strings names = {0};
        if (at->name && block_attribute(at, "op"))
            strings_split(&names, block_attribute(at, "op"), ",");
        for (size_t j = 0; j < names.count; j++)
            if (!only || block_op(at, names.items[j]) == only)
                *APPEND(running.claims, count) =
                    (claim){block_op(at, names.items[j]), at};
        strings_free(&names);
    }
    return count;
}

suite_result suite_run(grader *grader, size_t chapter, const op *only, text *report) {
    memset(&running, 0, sizeof running);
    running.grader = grader;
    running.chapter = &grader->course->book.chapters[chapter];
    running.report = report;
    suite_result result = {.ops = gather_claims(running.chapter, only)};

    TCase *ops = tcase_create("ops");
    tcase_add_loop_test(ops, op_agrees_with_oracle, 0, (int)result.ops);
    Suite *suite = suite_create(running.chapter->stem);
    suite_add_tcase(suite, ops);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK); // the code runs in a process of its own
    // Naming the suite and the case keeps a stray CK_RUN_CASE from skipping them.
    unsetenv("CK_INCLUDE_TAGS");
    srunner_run(runner, running.chapter->stem, "ops", CK_SILENT);
    result.failed = (size_t)srunner_ntests_failed(runner);
    result.cases = running.cases;
    srunner_free(runner);
    free(running.claims);
    return result;
}
