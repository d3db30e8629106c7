#include "oracle/cli/children.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "common/file.h"
#include "common/process.h"

static volatile sig_atomic_t worker, held_signal;
static bool isolated;

// One that was ignored when we started, as under nohup, stays ignored.
static void handle_endings(void (*handler)(int)) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static void pass_on(int number) {
    kill(worker, number);
}

static _Noreturn void end_as_worker_does(void) {
    siginfo_t state = {0};
    handle_endings(pass_on);
    // Not reaped, so that its number is nobody else's while we may still signal it.
    while (waitid(P_PID, (id_t)worker, &state, WEXITED | WNOWAIT) != 0)
        if (errno != EINTR)
            die("cannot wait for the judge's own process: %s", strerror(errno));
    handle_endings(SIG_DFL);
    waitpid(worker, NULL, 0);
    if (state.si_code == CLD_EXITED)
        _Exit(state.si_status);
    raise(state.si_status);
    _Exit(1);
}

void children_isolate(void) {
    signal(SIGCHLD, SIG_DFL); // if it is ignored, no exit status can be had
    worker = fork();
    if (worker < 0)
        die("cannot start a process: %s", strerror(errno));
    if (worker > 0)
        end_as_worker_does();
    isolated = true;
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void hold(int number) {
    held_signal = number;
}

void children_hold_signals(void) {
    handle_endings(hold);
}

bool children_interrupted(void) {
    return held_signal != 0;
}

// Only a parent may wait, so this asks the kernel whether the process is ours.
static bool has_child(idtype_t kind, pid_t id) {
    siginfo_t state;
    return waitid(kind, (id_t)id, &state, WEXITED | WNOHANG | WNOWAIT) == 0;
}

static bool kill_adopted(void) {
    strings names = {0};
    bool found = false;
    folder_list("/proc", "", &names);
    for (size_t i = 0; i < names.count; i++) {
        pid_t id = (pid_t)strtol(names.items[i], NULL, 10);
        if (id > 0 && has_child(P_PID, id) && kill(id, SIGKILL) == 0) {
            process_wait(id);
            found = true;
        }
    }
    strings_free(&names);
    return found;
}

void children_end(pid_t child) {
    process_kill_group(child);
    process_wait(child);
    while (isolated && has_child(P_ALL, 0) && kill_adopted())
        continue; // each that dies may leave us more
    handle_endings(SIG_DFL);
    if (held_signal)
        raise(held_signal);
}
