#ifndef BOOK_ANSWERS_H
#define BOOK_ANSWERS_H

#include "src/book/book.h"

// Adds the exercises of one chapter's answers file to the book. An entry that lacks a
// part is reported and left out.
void answers_read(book *book, size_t chapter);
void exercise_free(exercise *exercise);

#endif
