// What make update asks of git.
#ifndef TUTOR_GIT_H
#define TUTOR_GIT_H

#include "src/tutor/course.h"

// Runs git in the book's folder. `words` is split at spaces, and `last`, if not NULL,
// is one more argument. What git prints goes to the terminal unless `quiet`.
bool git_run(const course *course, const char *words, const char *last, bool quiet);
// A chapter as git has it. `version` is "HEAD:", ":" for the index, or ":1:" to ":3:"
// in a merge. False if there is none; `doc` must be freed either way.
bool git_read_chapter(const course *course, const char *version, size_t chapter,
                      document *doc);
// Pulls. A conflict that lies only in exercises is settled for the learner's side.
// After any other, it leaves things as they were and gives false.
bool git_pull(const course *course);

#endif
