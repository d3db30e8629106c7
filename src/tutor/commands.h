// One function for each make target. Each gives the exit status.
#ifndef TUTOR_COMMANDS_H
#define TUTOR_COMMANDS_H

#include "src/tutor/status.h"

enum { EXIT_TROUBLE = 3 }; // with the machine; 1 is a failure, and 2 a wrong call

int tutor_check(course *course);
int tutor_progress(course *course);
int tutor_watch(course *course);
int tutor_regen(course *course);
int tutor_keep(course *course);
int tutor_hint(course *course);
int tutor_solution(course *course);
int tutor_debug(course *course);
int tutor_reset(course *course);
int tutor_save(course *course);
int tutor_restore(course *course);
int tutor_update(course *course);
int tutor_grade(course *course);
// These write the chapters to the folder TO, with every block its starter or solution.
int tutor_starters(course *course);
int tutor_solutions(course *course);

// Prints the first exercise that is not passed, after `done` if that is not NULL.
void show_next(const course *course, const exercise *done);

#endif
