// grades.csv. Each row is on disk as soon as it is added.
#ifndef TUTOR_GRADE_SHEET_H
#define TUTOR_GRADE_SHEET_H

#include <stdio.h>

#include "src/tutor/course.h"

typedef struct {
    const course *course;
    const char *path;
    FILE *file;
} grade_sheet;

// Ends the program if the file is there and is not a sheet of grades. One that is gets
// a copy.
grade_sheet grade_sheet_open(const course *course, const char *path);
// Student, exercise, status, detail and mistake; NULL for an empty cell.
void grade_sheet_add(const grade_sheet *sheet, const char *const cells[5]);
void grade_sheet_close(grade_sheet *sheet);

#endif
