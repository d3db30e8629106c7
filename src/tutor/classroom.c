// Grades a folder of save files into a spreadsheet.
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/grade_sheet.h"
#include "src/tutor/save_file.h"

typedef struct {
    grader grader;
    grade_sheet sheet;
    bool incomplete; // something could not be graded
} classroom;

static void show_printable(const char *line) {
    text printable = {0};
    text_add_printable(&printable, line, strcspn(line, "\n"), 300);
    show("%s\n", text_string(&printable));
    text_free(&printable);
}

static void add_unreadable(classroom *class, const char *student, const char *exercise,
                           text *cause) {
    text_cut(cause, strcspn(cause->data, "\n"));
    grade_sheet_add(&class->sheet, (const char *[]){student, exercise, "unreadable",
                                                    cause->data, NULL});
    class->incomplete = true;
}

static bool grade_one(classroom *class, const char *student, const document *saved,
                      const exercise *exercise) {
    text doubt = {0};
    const block *code = save_file_code(saved, exercise->name, &doubt);
    if (doubt.length) {
        add_unreadable(class, student, exercise->name, &doubt);
        show_printable(doubt.data);
        text_free(&doubt);
        return false;
    }
    grading_options how = {"student", .no_warnings = true, .no_calls = true};
    json_t *verdict =
        code && !block_same_code(code->body, exercise->starter->body)
            ? verdict_on_exercise(&class->grader, exercise, code, how)
            : verdict_start(class->grader.course, exercise, "not started");
    const char *trouble = json_text_at(verdict, "trouble");
    grade_sheet_add(
        &class->sheet,
        (const char *[]){student, exercise->name, json_text_at(verdict, "status"),
                         trouble ? trouble : json_text_at(verdict, "summary"),
                         json_text_at(verdict, "mistake_title")});
    show("%s", trouble ? trouble : "");
    class->incomplete |= trouble != NULL;
    bool passed = verdict_is(verdict, "passed");
    json_decref(verdict);
    return passed;
}

// With a `doubt` about which file is theirs, none is graded.
static void grade_student(classroom *class, const char *student, const char *path,
                          const char *doubt) {
    const course *course = class->grader.course;
    const exercise *chosen = course_chosen(course);
    text errors = {0};
    document saved;
    text_add(&errors, doubt);
    bool readable = save_file_read(&saved, path, &errors) && !*doubt;
    size_t passed = 0, total = 0;
    for (size_t i = 0; i < course->book.exercise_count; i++) {
        const exercise *exercise = &course->book.exercises[i];
        if ((chosen && chosen != exercise) ||
            !course_includes(course, exercise->chapter))
            continue;
        total++;
        if (readable)
            passed += grade_one(class, student, &saved, exercise);
        else
            add_unreadable(class, student, exercise->name, &errors);
    }
    for (size_t i = 0; readable && i < saved.block_count; i++)
        if (saved.blocks[i].kind == BLOCK_EXERCISE &&
            !book_exercise(&course->book, saved.blocks[i].name))
            grade_sheet_add(&class->sheet,
                            (const char *[]){student, saved.blocks[i].name, "unknown",
                                             "This book has no such exercise.", NULL});
    if (readable)
        text_printf(&errors, "%s: %zu of %zu passed", student, passed, total);
    show_printable(errors.data);
    document_free(&saved);
    text_free(&errors);
}

// What file managers, archives and editors leave about, and our own results.
static bool is_litter(const char *name) {
    static const char *const patterns[] = {
        "thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "*~",
        "~$*",       "#*#",         "*.bak",       "*.csv",    "*.jsonl"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

// A student's folder holds one file from make save, or one Markdown file of any kind.
static char *file_in(const char *folder, text *doubt) {
    strings names = {0};
    folder_list(folder, ".md", &names);
    const char *found = NULL;
    for (size_t i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        document saved;
        text errors = {0};
        bool is_save = save_file_read(&saved, path, &errors) || names.count == 1;
        if (is_save && found && !doubt->length)
            text_printf(doubt, "%s: both %s and %s hold exercises; keep one", folder,
                        found, names.items[i]);
        found = is_save ? names.items[i] : found;
        document_free(&saved);
        text_free(&errors);
        free(path);
    }
    char *path = path_join(folder, found ? found : "my-exercises.md");
    strings_free(&names);
    return path;
}

// ann.md is Ann's, unless a folder has that name too.
static void grade_entry(classroom *class, const char *name, const strings *all) {
    char *entry = path_join(class->grader.course->settings.from, name);
    bool is_file = file_is_regular(entry);
    text doubt = {0};
    char *path = is_file ? must_copy(entry) : file_in(entry, &doubt);
    bool has_suffix = is_file && fnmatch("*.md", name, FNM_CASEFOLD) == 0;
    char *student = must_copy_part(name, strlen(name) - (has_suffix ? 3 : 0));
    grade_student(class, strings_has(all, student) ? name : student, path,
                  text_string(&doubt));
    text_free(&doubt);
    free(student);
    free(path);
    free(entry);
}

static strings list_students(const char *folder) {
    strings names = {0}, students = {0};
    if (!folder)
        refuse_call(
            "Say which folder holds the students' files: make grade FROM=FOLDER");
    if (!folder_list(folder, "", &names))
        refuse_call("FROM=%s: cannot read this folder: %s", folder, strerror(errno));
    for (size_t i = 0; i < names.count; i++)
        if (!is_litter(names.items[i]))
            strings_add(&students, names.items[i]);
    if (!students.count)
        refuse_call("FROM=%s: there is no student's work in this folder.", folder);
    strings_free(&names);
    return students;
}

int tutor_grade(course *course) {
    strings students = list_students(course->settings.from);
    course_chosen(course);
    course_includes(course, 0);
    course_read_cases(course);
    classroom class = {0};
    grader_open(&class.grader, course);
    text report = {0};
    if (!grader_build_library(&class.grader, false, &report)) {
        show("%s", report.data);
        die("Nothing can be graded until that is mended.");
    }
    const char *path = course->settings.to ? course->settings.to : "grades.csv";
    class.sheet = grade_sheet_open(course, path);
    for (size_t i = 0; i < students.count; i++)
        grade_entry(&class, students.items[i], &students);
    grade_sheet_close(&class.sheet);
    show("The grades, on seed %" PRIu64 ", are in %s\n", course->seed, path);
    text_free(&report);
    strings_free(&students);
    grader_close(&class.grader);
    return class.incomplete;
}
