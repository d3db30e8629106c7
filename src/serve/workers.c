#include "src/serve/workers.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/process.h"
#include "common/questions/parse.h"

typedef struct {
    pthread_mutex_t busy;
    pid_t id; // 0 if it is not running
    FILE *replies;
} worker;

static worker workers[QUEUE_COUNT];
static char *const *worker_command;
// Held to start or to end any of them.
static pthread_mutex_t changing = PTHREAD_MUTEX_INITIALIZER;

static void start(worker *self) {
    int ends[2];
    pthread_mutex_lock(&changing);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        // In a group of its own, which Ctrl+C does not reach in the middle of a save.
        pid_t id = process_start(worker_command,
                                 (process_setup){ends[1], ends[1], ends[1], true});
        close(ends[1]);
        self->replies = id > 0 ? fdopen(ends[0], "r") : NULL;
        self->id = self->replies ? id : 0;
        if (!self->id)
            close(ends[0]);
    }
    pthread_mutex_unlock(&changing);
}

static void hang_up(worker *self) {
    if (!self->id)
        return;
    shutdown(fileno(self->replies), SHUT_RDWR);
    process_wait(self->id);
}

static void discard(worker *self) {
    pthread_mutex_lock(&changing);
    hang_up(self);
    if (self->id)
        fclose(self->replies);
    self->id = 0;
    pthread_mutex_unlock(&changing);
}

// The reply, or NULL if the worker ends first.
static char *exchange(worker *self, const char *request, text *notices) {
    if (!self->id || dprintf(fileno(self->replies), "%s\n", request) < 0)
        return NULL;
    char *line = NULL, *reply = NULL;
    size_t size = 0;
    while (!reply && getline(&line, &size, self->replies) > 0) {
        if (*line == REPLY_MARK && string_ends(line, "\n"))
            reply = must_copy(line + 1);
        else if (*line != '\n')
            text_add(notices, line);
    }
    free(line);
    return reply;
}

char *workers_ask(queue queue, const json_t *request) {
    worker *self = &workers[queue];
    text line = {0}, notices = {0};
    text_add_json(&line, request);
    pthread_mutex_lock(&self->busy);
    if (!self->id)
        start(self);
    char *reply = exchange(self, line.data, &notices);
    if (!reply)
        discard(self);
    pthread_mutex_unlock(&self->busy);
    fputs(text_string(&notices), stderr);
    if (!reply) {
        json_t *error =
            action_error("%sThe tutor stopped. Try again.", text_string(&notices));
        reply = json_dumps(error, 0);
        json_decref(error);
    }
    text_free(&line);
    text_free(&notices);
    return reply;
}

void workers_start(char *const *command) {
    worker_command = command;
    for (size_t i = 0; i < QUEUE_COUNT; i++) {
        pthread_mutex_init(&workers[i].busy, NULL);
        start(&workers[i]);
    }
}

// It keeps both locks, so that no thread starts another.
void workers_stop(void) {
    pthread_mutex_lock(&workers[QUEUE_EDITS].busy);
    pthread_mutex_lock(&changing);
    for (size_t i = 0; i < QUEUE_COUNT; i++)
        hang_up(&workers[i]);
}
