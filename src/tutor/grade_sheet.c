#include "src/tutor/grade_sheet.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/edits.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF" // without it, Excel misreads accents
#define COLUMNS "student,exercise,status,detail,mistake,seed"

static void write_out(const grade_sheet *sheet, const char *bytes) {
    if (!sheet->file || fputs(bytes, sheet->file) < 0 || fflush(sheet->file) != 0)
        die("%s: cannot write: %s", sheet->path, strerror(errno));
}

static void make_way(const course *course, const char *path) {
    text old = {0};
    bool readable = file_read(path, &old);
    const char *start = text_string(&old);
    start += string_starts(start, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    if (!readable || (old.length && !string_starts(start, COLUMNS)))
        refuse_call("%s is not a file that make grade wrote, so it is left alone.\n"
                    "Choose another with TO=FILE.",
                    path);
    if (old.length) {
        char *backup = edits_back_up(course, "grades", ".csv", &old);
        show("The earlier %s is now %s\n", path, backup);
        free(backup);
    }
    text_free(&old);
}

grade_sheet grade_sheet_open(const course *course, const char *path) {
    if (file_is_regular(path))
        make_way(course, path);
    else if (!file_exists(path))
        must_write(path, &(text){0}); // which makes its folder
    grade_sheet sheet = {course, path, fopen(path, "we")};
    write_out(&sheet, BYTE_ORDER_MARK COLUMNS "\r\n");
    return sheet;
}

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

void grade_sheet_add(const grade_sheet *sheet, const char *const cells[5]) {
    text row = {0};
    for (size_t i = 0; i < 5; i++)
        add_cell(&row, cells[i] ? cells[i] : "", ",");
    text_printf(&row, "%" PRIu64 "\r\n", sheet->course->seed);
    write_out(sheet, row.data);
    text_free(&row);
}

void grade_sheet_close(grade_sheet *sheet) {
    if (fclose(sheet->file) != 0)
        die("%s: cannot write: %s", sheet->path, strerror(errno));
}
