// The loop of `solve` and its kin: questions in, one reply each out.
#ifndef COMMON_QUESTIONS_STREAM_H
#define COMMON_QUESTIONS_STREAM_H

#include "common/forms/form.h"

// Writes the reply to a question that its form has accepted, or else the cause of
// refusing it.
typedef void replier(const form *form, json_t *question, text *reply, text *cause);

// Reads the files, or standard input if there are none or for "-", and gives the exit
// status. A bad question's place and cause go to standard error and, with
// `errors_in_place`, {"error":…} goes where its reply would be.
int stream_questions(char *const *paths, int count, replier *reply,
                     bool errors_in_place);

// The same, with each question read by the form that `choose` gives. That may change
// the question, or write a cause and give NULL; with no cause, the question is passed
// over.
typedef const form *form_chooser(json_t *question, text *cause);
int stream_questions_as(form_chooser *choose, char *const *paths, int count,
                        replier *reply, bool errors_in_place);

// Makes an answer the reply or, if it is {"error":…}, the cause. It frees the answer.
void reply_with(json_t *answer, text *reply, text *cause);

#endif
