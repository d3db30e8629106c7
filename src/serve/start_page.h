// Where the browser opens.
#ifndef SERVE_START_PAGE_H
#define SERVE_START_PAGE_H

#include "src/tutor/course.h"

// The page of `figure`, which may be NULL, or of EX or CHAPTER, or else the contents;
// for free(). A wrong name ends the program.
char *start_page_find(const course *course, const char *figure);
// Opens the user's browser, if there is one, through a file that is then ours to
// remove.
void start_page_open(const char *address, const char *file);

#endif
