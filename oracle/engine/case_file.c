#include "oracle/engine/case_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/hash.h"
#include "common/questions/line_reader.h"
#include "oracle/engine/explain.h"
#include "oracle/engine/json.h"

// An `expect` may leave fields out, and may spell its numbers in any way.
static void check_expectation(const test_plan *plan, const test_case *test,
                              const json_t *claimed, text *cause) {
    json_t *whole = json_copy(test->expected);
    bool fits = json_is_object(claimed) &&
                json_object_update(whole, (json_t *)claimed) == 0 &&
                json_object_size(whole) == json_object_size(test->expected);
    if (!fits || !plan_accepts(plan, test, whole, NULL)) {
        text_add(cause, "expect: the oracle disagrees; its answer is ");
        text_add_value(cause, test->expected, 200);
    }
    json_decref(whole);
}

json_t *case_read(const char *json, size_t length, const op *otherwise, text *cause) {
    json_t *question = question_parse(json, length, cause);
    if (question && otherwise && !json_object_get(question, "op"))
        json_set_text(question, "op", otherwise->form->op);
    const form *form = question ? form_of(question, cause) : NULL;
    json_t *claimed = json_incref(json_at(question, "expect"));
    test_case test = {0};
    if (form) {
        const op *op = op_of(form);
        test_plan plan = {.op = op, .rules.any_spelling = !op->spelling_counts};
        json_set_text(question, "op", form->op);
        json_object_del(question, "expect");
        test = plan_pose(&plan, NULL, json_incref(question), cause);
        if (test.question && claimed)
            check_expectation(&plan, &test, claimed, cause);
    }
    json_decref(question);
    question = cause->length ? NULL : json_incref(test.question);
    json_decref(claimed);
    test_case_free(&test);
    return question;
}

static void take_line(case_file *file, const line_reader *reader, const op *otherwise,
                      text *cause) {
    const char *start = text_string(&reader->line), *end = start + reader->line.length;
    start += string_starts(start, "\xEF\xBB\xBF") ? 3 : 0;
    if (start + strspn(start, " \t\r") == end)
        return;
    json_t *question = case_read(start, (size_t)(end - start), otherwise, cause);
    if (!question)
        return;
    text json = {0};
    text_add_json(&json, question);
    fprintf(file->questions, "%s %zu %s\n", json_text_at(question, "op"),
            reader->number, json.data);
    file->hash = hash_string(hash_number(file->hash, reader->number), json.data);
    file->count++;
    text_free(&json);
    json_decref(question);
}

bool case_file_open(case_file *file, const char *path, const op *otherwise,
                    text *cause) {
    *file = (case_file){tmpfile(), 0, hash_string(HASH_START, path)};
    line_reader *reader = must_alloc(1, sizeof *reader);
    reader->file = file->questions ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    reader->error = reader->file < 0 ? errno : 0;
    text wrong = {0};
    while (reader->file >= 0 && !wrong.length && line_reader_next(reader)) {
        if (reader->too_long)
            text_add(&wrong, "the line is longer than 128 MB, which is the limit");
        else
            take_line(file, reader, otherwise, &wrong);
    }
    size_t before = cause->length;
    if (!file->questions || fflush(file->questions) != 0 || ferror(file->questions))
        text_printf(cause, "cannot write a temporary file: %s", strerror(errno));
    else if (wrong.length)
        text_printf(cause, "%s:%zu: %s", path, reader->number, wrong.data);
    else if (reader->error)
        text_printf(cause, "%s: cannot read: %s", path, strerror(reader->error));
    if (reader->file >= 0)
        close(reader->file);
    text_free(&wrong);
    text_free(&reader->line);
    free(reader);
    case_file_rewind(file);
    return cause->length == before;
}

void case_file_close(case_file *file) {
    if (file->questions)
        fclose(file->questions);
    *file = (case_file){0};
}

void case_file_rewind(const case_file *file) {
    if (file->questions)
        rewind(file->questions);
}

json_t *case_file_next(const case_file *file, const op *op, size_t *line) {
    char *read = NULL, *json = NULL;
    size_t size = 0, length = strlen(op->form->op);
    while (file->questions && !json && getline(&read, &size, file->questions) > 0)
        if (string_starts(read, op->form->op) && read[length] == ' ')
            *line = strtoul(read + length, &json, 10);
    json_t *question = json ? json_loads(json, 0, NULL) : NULL;
    free(read);
    return question;
}
