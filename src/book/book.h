// The chapters with their answers.
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include "src/book/document.h"

typedef struct {
    char *name;        // "rect-cross/corners-only"
    char *title;       // Markdown: the heading after "Mistake: "
    char *explanation; // Markdown
    const block *code; // the starter, for `same-as=starter`
} mistake;

typedef struct {
    const char *name;
    const char *kind; // "write", "repair", "predict" or "break"
    size_t chapter;
    bool deeper;          // it is off the main path, under "Going deeper"
    const block *attempt; // the learner's block; NULL if its fence is lost
    const block *harness, *starter, *solution;
    const block *questions;  // only for "predict"
    strings hints;           // Markdown
    strings hint_conditions; // for each, what follows "Hint: when ", or ""
    char *why;               // Markdown: the prose under the solution
    mistake *mistakes;
    size_t mistake_count;
} exercise;

typedef struct {
    document *chapters;
    document *answers; // one for each chapter, empty if it has no such file
    size_t chapter_count;
    exercise *exercises; // in reading order
    size_t exercise_count;
    text errors;  // as from document_read()
    text notices; // lines that are worth a word, and stop nothing
} book;

void book_read(book *book, const char *folder);
void book_free(book *book);

// NULL if there is none.
const exercise *book_exercise(const book *book, const char *name);
// Finds "rect-cross/corners-only", and its exercise if `owner` is not NULL.
const mistake *book_mistake(const book *book, const char *name, const exercise **owner);

// False while the learner's block is its starter.
bool exercise_started(const exercise *exercise);

// Appends the standard headers, the library's public ones, and `code`: an attempt, a
// starter, a solution or a mistake. It compiles with -I for the source folder and for
// the tangled files.
void exercise_code(const book *book, const exercise *exercise, const block *code,
                   text *out);
// Appends the harness, which follows that code and defines `void harness(asked)`.
void exercise_harness(const exercise *exercise, text *out);
// Both.
void exercise_source(const book *book, const exercise *exercise, const block *code,
                     text *out);

#endif
