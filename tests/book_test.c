// What must hold for the book as a whole.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "oracle/core/op.h"
#include "src/book/splice.h"
#include "src/tutor/edits.h"
#include "src/tutor/toolchain.h"
#include "tests/suite.h"

static book whole;

static void read_book(void) {
    book_read(&whole, SOURCE_FOLDER "/chapters");
    ck_assert_msg(!whole.errors.length, "%s", whole.errors.data);
}

static void free_book(void) {
    book_free(&whole);
}

static bool has_kind(size_t chapter, const char *kind) {
    for (size_t i = 0; i < whole.exercise_count; i++)
        if (whole.exercises[i].chapter == chapter &&
            strcmp(whole.exercises[i].kind, kind) == 0)
            return true;
    return false;
}

START_TEST(every_chapter_after_the_first_has_all_four_kinds) {
    static const char *const kinds[] = {"write", "repair", "predict", "break"};
    ck_assert_uint_ge(whole.exercise_count, 25);
    for (size_t chapter = 1; chapter < whole.chapter_count; chapter++)
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            ck_assert_msg(has_kind(chapter, kinds[i]), "%s has no %s exercise",
                          whole.chapters[chapter].path, kinds[i]);
}
END_TEST

START_TEST(exercises_are_named_in_their_text_and_in_order) {
    for (size_t i = 0; i < whole.exercise_count; i++) {
        const exercise *at = &whole.exercises[i];
        const char *source = whole.chapters[at->chapter].source.data;
        char *heading = must_format("### Exercise: %s (%s)", at->name, at->kind);
        char *command = must_format("EX=%s", at->name);
        ck_assert_msg(strstr(source, heading) && strstr(source, command), "%s",
                      heading);
        ck_assert_msg(i == 0 || at[-1].chapter != at->chapter ||
                          at[-1].attempt->line < at->attempt->line,
                      "%s is out of order in its answers", at->name);
        free(heading);
        free(command);
    }
}
END_TEST

// The exercises of a released book, which learners have saved by name.
START_TEST(no_released_exercise_is_gone) {
    text listed = {0};
    strings names = {0};
    file_read(SOURCE_FOLDER "/tests/stored/exercises", &listed);
    strings_split(&names, text_string(&listed), "\n");
    ck_assert_uint_ge(names.count, 25);
    for (size_t i = 0; i < names.count; i++)
        ck_assert_msg(book_exercise(&whole, names.items[i]), "%s is gone",
                      names.items[i]);
    strings_free(&names);
    text_free(&listed);
}
END_TEST

START_TEST(every_op_is_graded_by_a_chapter_and_is_in_the_manual) {
    text manual = {0};
    ck_assert(file_read(SOURCE_FOLDER "/docs/questions.md", &manual));
    for (size_t n = 0; op_at(n); n++) {
        const char *name = op_at(n)->form->op;
        size_t claims = 0;
        for (size_t i = 0; i < whole.chapter_count; i++) {
            for (size_t j = 0; j < whole.chapters[i].block_count; j++) {
                const char *ops = block_attribute(&whole.chapters[i].blocks[j], "op");
                claims += ops && string_lists(ops, name);
            }
        }
        ck_assert_msg(claims > 0, "no block has op=%s", name);
        char *start = must_format("| `%s` |", name);
        const char *row = strstr(manual.data, start);
        ck_assert_msg(row, "docs/questions.md has no row for %s", name);
        for (const field *at = op_at(n)->form->question.fields; at->name; at++)
            ck_assert_msg(line_has_word((line){row, strcspn(row, "\n")}, at->name),
                          "docs/questions.md leaves out %s of %s", at->name, name);
        free(start);
    }
    text_free(&manual);
}
END_TEST

static document without_fences(const document *chapter, site place, int which) {
    text source = {0}, errors = {0};
    for (int number = 1; (size_t)number <= chapter->lines.count; number++) {
        line here = lines_at(&chapter->lines, number);
        if (!(which & 1 && number == place.first) &&
            !(which & 2 && number == place.last))
            text_printf(&source, "%.*s%s", (int)here.length, here.start,
                        lines_ending(&chapter->lines, number));
    }
    document damaged;
    document_parse(&damaged, chapter->path, &source, &errors);
    text_free(&source);
    text_free(&errors);
    return damaged;
}

START_TEST(a_reset_mends_either_fence_or_both) {
    for (size_t i = 0; i < whole.exercise_count; i++) {
        const exercise *at = &whole.exercises[i];
        document clean = without_fences(&whole.chapters[at->chapter], (site){0}, 0);
        ck_assert(edits_put(&clean, at->name, at->starter->body));
        document damaged = without_fences(&clean, splice_find(&clean, at->name), _i);
        ck_assert(edits_put(&damaged, at->name, at->starter->body));
        ck_assert_msg(strcmp(damaged.source.data, clean.source.data) == 0,
                      "%s is not mended", at->name);
        document_free(&damaged);
        document_free(&clean);
    }
}
END_TEST

SUITE(book) {
    tcase_add_checked_fixture(tests, read_book, free_book);
    tcase_add_test(tests, every_chapter_after_the_first_has_all_four_kinds);
    tcase_add_test(tests, exercises_are_named_in_their_text_and_in_order);
    tcase_add_test(tests, no_released_exercise_is_gone);
    tcase_add_test(tests, every_op_is_graded_by_a_chapter_and_is_in_the_manual);
    tcase_add_loop_test(tests, a_reset_mends_either_fence_or_both, 1, 4);
}
