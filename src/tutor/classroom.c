// Grades a folder of save files into a spreadsheet.
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"

// A spreadsheet takes a cell that starts with one of these for a formula, quoted or
// not.
static void add_cell(text *csv, const char *content, const char *after) {
    text printable = {0};
    text_add_printable(&printable, content, strlen(content), 500);
    const char *at = text_string(&printable), *start = at + strspn(at, " \t\n");
    bool formula = start > at || (*start && strchr("=+-@", *start));
    text_add(csv, formula ? "\"'" : "\"");
    for (; *at; at++) {
        text_add_part(csv, *at == '\n' ? " " : at, 1);
        if (*at == '"')
            text_add(csv, "\"");
        // Where the list separator is a semicolon or a tab, a new cell may start here.
        if (strchr(";\t", *at) && at[1] &&
            strchr("=+-@", at[1 + strspn(at + 1, " \"")]))
            text_add(csv, "'");
    }
    text_printf(csv, "\"%s", after);
    text_free(&printable);
}

static void add_row(text *csv, const course *course, const char *const cells[5]) {
    for (size_t i = 0; i < 5; i++)
        add_cell(csv, cells[i], ",");
    text_printf(csv, "%" PRIu64 "\r\n", course->seed);
}

static bool grade_one(grader *grader, const char *student, const document *saved,
                      const exercise *exercise, text *csv) {
    const block *code = document_find(saved, BLOCK_EXERCISE, exercise->name);
    bool started = code && !block_same_code(code->body, exercise->starter->body);
    grading_options how = {"student", .no_warnings = true, .no_calls = true};
    json_t *verdict = started ? verdict_on_exercise(grader, exercise, code, how)
                              : verdict_start(grader->course, exercise, "not started");
    const char *detail =
        json_text_at(verdict, json_at(verdict, "trouble") ? "trouble" : "summary");
    const char *mistake = json_text_at(verdict, "mistake_title");
    add_row(csv, grader->course,
            (const char *[]){student, exercise->name, json_text_at(verdict, "status"),
                             detail ? detail : "", mistake ? mistake : ""});
    bool passed = verdict_is(verdict, "passed");
    json_decref(verdict);
    return passed;
}

static bool grade_student(grader *grader, const char *student, const char *path,
                          text *csv) {
    const course *course = grader->course;
    const exercise *chosen = course_chosen(course);
    text errors = {0}, name = {0};
    document saved;
    bool readable = edits_import(&saved, path, &errors);
    text_cut(&errors, strcspn(text_string(&errors), "\n"));
    size_t passed = 0, total = 0;
    for (size_t i = 0; i < course->book.exercise_count; i++) {
        const exercise *exercise = &course->book.exercises[i];
        if ((chosen && chosen != exercise) ||
            !course_includes(course, exercise->chapter))
            continue;
        total++;
        if (readable)
            passed += grade_one(grader, student, &saved, exercise, csv);
        else
            add_row(csv, course,
                    (const char *[]){student, exercise->name, "unreadable", errors.data,
                                     ""});
    }
    for (size_t i = 0; readable && i < saved.block_count; i++)
        if (saved.blocks[i].kind == BLOCK_EXERCISE &&
            !book_exercise(&course->book, saved.blocks[i].name))
            add_row(csv, course,
                    (const char *[]){student, saved.blocks[i].name, "unknown",
                                     "This book has no such exercise.", ""});
    const char *said = readable ? student : errors.data;
    text_add_printable(&name, said, strlen(said), 300);
    show(readable ? "%s: %zu of %zu passed\n" : "%s\n", text_string(&name), passed,
         total);
    document_free(&saved);
    text_free(&errors);
    text_free(&name);
    return readable;
}

// A student is a file, or a folder that holds my-exercises.md.
static bool grade_entry(grader *grader, const char *name, text *csv) {
    char *entry = path_join(grader->course->settings.from, name);
    bool is_file = file_is_regular(entry);
    char *path = is_file ? must_copy(entry) : path_join(entry, "my-exercises.md");
    char *student = must_copy_part(
        name, strlen(name) - (is_file && string_ends(name, ".md") ? 3 : 0));
    bool readable = grade_student(grader, student, path, csv);
    free(student);
    free(path);
    free(entry);
    return readable;
}

int tutor_grade(course *course) {
    strings names = {0};
    course_read_cases(course);
    if (!course->settings.from)
        refuse_call(
            "Say which folder holds the students' files: make grade FROM=FOLDER");
    if (!folder_list(course->settings.from, "", &names))
        refuse_call("FROM=%s: cannot read this folder: %s", course->settings.from,
                    strerror(errno));
    if (!names.count)
        refuse_call("FROM=%s: this folder is empty.", course->settings.from);
    grader grader;
    grader_open(&grader, course);
    text report = {0}, csv = {0};
    if (!grader_build_library(&grader, false, &report)) {
        show("%s", report.data);
        die("Nothing can be graded until that is mended.");
    }
    text_add(&csv, "student,exercise,status,detail,mistake,seed\r\n");
    bool all_readable = true;
    for (size_t i = 0; i < names.count; i++)
        if (!string_ends(names.items[i], ".csv"))
            all_readable &= grade_entry(&grader, names.items[i], &csv);
    const char *path = course->settings.to ? course->settings.to : "grades.csv";
    must_write(path, &csv);
    show("The grades, on seed %" PRIu64 ", are in %s\n", course->seed, path);
    text_free(&csv);
    text_free(&report);
    strings_free(&names);
    grader_close(&grader);
    return !all_readable;
}
