// A file of questions, such as `generate` writes, checked against the oracle.
#ifndef ORACLE_ENGINE_CASE_FILE_H
#define ORACLE_ENGINE_CASE_FILE_H

#include <stdio.h>

#include "oracle/core/op.h"

// The questions wait in a temporary file, so that memory does not grow with their
// number.
typedef struct {
    FILE *questions;
    size_t count;
    uint64_t hash; // of all the questions
} case_file;

// Reads and checks every line. One without `op` is for `otherwise`, if that is not
// NULL. On failure it writes "FILE:LINE: cause", for an `expect` that is not the
// oracle's too.
bool case_file_open(case_file *file, const char *path, const op *otherwise,
                    text *cause);
void case_file_close(case_file *file);

void case_file_rewind(const case_file *file);
// The next question of this op, or NULL. It has no `expect`; `line` gets its line.
json_t *case_file_next(const case_file *file, const op *op, size_t *line);

// Parses and checks one question in the same way. NULL if `cause` was written.
json_t *case_read(const char *json, size_t length, const op *otherwise, text *cause);

#endif
