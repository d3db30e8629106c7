#include "common/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): not on every libc

static void give(posix_spawn_file_actions_t *actions, int ours, int theirs) {
    if (ours < 0)
        posix_spawn_file_actions_addopen(actions, theirs, "/dev/null", O_RDWR, 0);
    else if (ours != theirs)
        posix_spawn_file_actions_adddup2(actions, ours, theirs);
}

pid_t process_start(char *const *arguments, process_setup setup) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    give(&actions, setup.input, STDIN_FILENO);
    give(&actions, setup.output, STDOUT_FILENO);
    give(&actions, setup.errors, STDERR_FILENO);

    // We ignore SIGPIPE, and a child would inherit that.
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, setup.own_group ? POSIX_SPAWN_SETSIGDEF |
                                                                POSIX_SPAWN_SETPGROUP
                                                          : POSIX_SPAWN_SETSIGDEF);
    pid_t child = -1;
    int cause =
        posix_spawnp(&child, arguments[0], &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = cause;
    return cause ? -1 : child;
}

int process_wait(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return 127;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void process_kill_group(pid_t child) {
    kill(-child, SIGKILL);
    kill(child, SIGKILL); // in case it has left the group
}

void process_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        die("cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

int process_run(char *const *arguments, text *output) {
    fflush(stdout);
    if (!output) {
        process_setup shared = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, false};
        pid_t child = process_start(arguments, shared);
        return child < 0 ? 127 : process_wait(child);
    }
    int ends[2];
    process_pipe(ends);
    pid_t child =
        process_start(arguments, (process_setup){-1, ends[1], ends[1], false});
    if (child < 0)
        text_printf(output, "cannot run %s: %s\n", arguments[0], strerror(errno));
    close(ends[1]);
    char chunk[4096];
    for (ssize_t got; (got = read(ends[0], chunk, sizeof chunk)) > 0;)
        text_add_part(output, chunk, (size_t)got);
    close(ends[0]);
    return child < 0 ? 127 : process_wait(child);
}

double process_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
