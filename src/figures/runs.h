// The exhibits that compile and run code from the book.
#ifndef FIGURES_RUNS_H
#define FIGURES_RUNS_H

#include "src/tutor/course.h"

void runs_begin(const course *course);
void runs_end(void);

void exhibit_demo(const char *name, text *out);
void exhibit_verdict(const char *name, text *out);

#endif
