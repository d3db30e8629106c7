#include "common/questions/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/file.h"
#include "common/questions/line_reader.h"
#include "common/questions/parse.h"

typedef struct {
    replier *replier;
    form_chooser *choose;
    bool errors_in_place;
    bool in_pretty_print;
    text reply, cause;
    int status;
} stream;

void reply_with(json_t *answer, text *reply, text *cause) {
    const char *error = json_string_value(json_object_get(answer, "error"));
    if (error) {
        text_add(cause, error);
    } else {
        text_add_json(reply, answer);
        text_add(reply, "\n");
    }
    json_decref(answer);
}

// Whoever asks may be waiting for the last answer before asking again.
static bool flush_replies(int file) {
    (void)file;
    must_flush_output();
    return true;
}

static void refuse(stream *job, const char *path, size_t number) {
    if (job->errors_in_place) {
        json_t *error = json_pack("{ss}", "error", job->cause.data);
        text_add_json(&job->reply, error);
        printf("%s\n", job->reply.data);
        json_decref(error);
    }
    must_flush_output();
    fprintf(stderr, "%s:%zu: %s\n", path, number, job->cause.data);
    job->status = job->status ? job->status : 1;
}

// The lines of one pretty-printed value earn one complaint, not one each.
static void skip_if_continuation(stream *job, const char *start, size_t length,
                                 const json_t *question) {
    bool asks = json_object_get(question, "op") != NULL;
    if (job->in_pretty_print && !asks && *start && strchr(" \t\"}]", *start)) {
        job->in_pretty_print = !strchr("}]", *start);
        text_cut(&job->cause, 0);
    } else {
        job->in_pretty_print = !question && strchr("{[", *start) &&
                               strchr("{[,", start[length - 1]) && start[length - 1];
    }
}

static void answer_line(stream *job, const text *line) {
    const char *start = text_string(line), *end = start + line->length;
    start += string_starts(start, "\xEF\xBB\xBF") ? 3 : 0;
    while (end > start && end[-1] && strchr(" \t\r", end[-1]))
        end--;
    if (end == start)
        return;
    json_t *question = question_parse(start, (size_t)(end - start), &job->cause);
    const form *form = question ? job->choose(question, &job->cause) : NULL;
    skip_if_continuation(job, start, (size_t)(end - start), question);
    if (form && form_read(form, question, &job->cause))
        job->replier(form, question, &job->reply, &job->cause);
    json_decref(question);
}

static void answer_file(stream *job, const char *path) {
    bool standard = strcmp(path, "-") == 0;
    line_reader *reader = must_alloc(1, sizeof *reader);
    reader->file = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    reader->error = reader->file < 0 ? errno : 0;
    reader->before_read = flush_replies;
    job->in_pretty_print = false;
    while (reader->file >= 0 && line_reader_next(reader)) {
        text_cut(&job->reply, 0);
        text_cut(&job->cause, 0);
        if (reader->too_long)
            text_add(&job->cause, "the line is longer than 128 MB, which is the limit");
        else
            answer_line(job, &reader->line);
        if (job->cause.length)
            refuse(job, standard ? "<stdin>" : path, reader->number);
        else
            fwrite(text_string(&job->reply), 1, job->reply.length, stdout);
    }
    if (reader->error) {
        fprintf(stderr, "%s: cannot read: %s\n", path, strerror(reader->error));
        job->status = 2;
    }
    if (!standard && reader->file >= 0)
        close(reader->file);
    text_free(&reader->line);
    free(reader);
}

static const form *named_form(json_t *question, text *cause) {
    return form_of(question, cause);
}

int stream_questions(char *const *paths, int count, replier *reply,
                     bool errors_in_place) {
    return stream_questions_as(named_form, paths, count, reply, errors_in_place);
}

int stream_questions_as(form_chooser *choose, char *const *paths, int count,
                        replier *reply, bool errors_in_place) {
    stream job = {
        .replier = reply, .choose = choose, .errors_in_place = errors_in_place};
    if (count == 0)
        answer_file(&job, "-");
    for (int i = 0; i < count; i++)
        answer_file(&job, paths[i]);
    must_flush_output();
    text_free(&job.reply);
    text_free(&job.cause);
    return job.status;
}
