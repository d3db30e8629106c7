#include "src/runner/fault.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(frames, most) 0
#endif

#include "common/memory.h"
#include "src/adapters/call.h"
#include "src/runner/heap.h"
#include "src/runner/protocol.h"

enum { STACK_BYTES = 8 << 20, RUNAWAY_DEPTH = 2000 };

static struct {
    int replies;
    const void *in_library, *in_unit;
    uintptr_t stack_top;
    bool calling, traced;
    int milliseconds;
    double overtime; // seconds, over all of this worker's calls
    uint64_t steps_left;
    const char *rule; // NULL while steps are not counted
} watch;

void (*sanitizer_function(const char *name))(void) {
    void *found = dlsym(RTLD_DEFAULT, name);
    void (*function)(void) = NULL;
    memcpy(&function, &found, sizeof function);
    return function;
}

// A timer may stop the code inside backtrace(), which holds a lock.
static int find_callers(void **frames, int most) {
    static volatile sig_atomic_t tracing;
    if (tracing)
        return 0;
    tracing = true;
    int count = backtrace(frames, most);
    tracing = false;
    return count;
}

trace trace_here(void) {
    trace here = {0};
    here.count = find_callers(here.frames, (int)COUNT_OF(here.frames));
    return here;
}

// Whether time runs out before the stack or the heap does depends on the machine, and
// the report must not.
static const char *timeout_kind(void) {
    static void *frames[RUNAWAY_DEPTH];
    if (find_callers(frames, RUNAWAY_DEPTH) == RUNAWAY_DEPTH)
        return "stack overflow";
    return heap_is_running_away() ? "runaway allocation" : "hang";
}

static uintptr_t module_of(const void *address) {
    Dl_info found;
    return address && dladdr(address, &found) ? (uintptr_t)found.dli_fbase : 0;
}

// Zeros stop them. Gives the seconds of processor time that were left.
static double set_timers(int working_milliseconds, int waiting_seconds) {
    struct itimerval old = {0};
    struct timeval working = {working_milliseconds / 1000,
                              working_milliseconds % 1000 * 1000L};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = working}, &old);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {waiting_seconds, 0}}, NULL);
    return (double)old.it_value.tv_sec + (double)old.it_value.tv_usec / 1e6;
}

void fault_report(const char *kind, const char *detail, const char *place,
                  const trace *callers) {
    set_timers(0, 0);
    watch.calling = false;
    trace here = !watch.traced ? (trace){0} : callers ? *callers : trace_here();
    char line[4096];
    int length = snprintf(line, sizeof line, "\n!%s\t%.*s\t%.2000s\t", kind,
                          (int)(strcspn(detail, "\t\n") % 1000), detail, place);
    for (int i = 0; i < here.count; i++) {
        uintptr_t base = module_of(here.frames[i]);
        bool in_unit = base == module_of(watch.in_unit);
        // One byte back, as a frame holds the address after its call.
        if (base && (in_unit || base == module_of(watch.in_library)))
            length += snprintf(line + length, 24, "%c%lx ", in_unit ? 'u' : 'l',
                               (unsigned long)((uintptr_t)here.frames[i] - base - 1));
    }
    line[length++] = '\n';
    _exit(write(watch.replies, line, (size_t)length) == length ? 0 : 1);
}

static void on_signal(int number, siginfo_t *info, void *context) {
    (void)context;
    uintptr_t address = (uintptr_t)info->si_addr;
    const char *kind = number == SIGSEGV || number == SIGBUS ? "bad access" : "crash";
    if (number == SIGPROF)
        kind = timeout_kind();
    else if (number == SIGALRM)
        kind = "wait";
    else if (number == SIGFPE)
        kind = "division by zero";
    else if (number == SIGABRT)
        kind = "abort";
    else if (number == SIGSEGV && watch.stack_top - address < 2UL * STACK_BYTES)
        kind = "stack overflow";
    else if (number == SIGSEGV && address < 4096)
        kind = "null pointer";
    fault_report(kind, "", "", NULL);
}

static void on_exit_call(void) {
    if (watch.calling)
        fault_report("exit", "", "", NULL);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers call these by name
void __asan_on_error(void);
void __ubsan_on_report(void);
void __sanitizer_cov_trace_pc(void);

// The kind for the first word of a table that a sanitizer's report has; "" ends it.
static const char *kind_for(const char *report, const char *const (*kinds)[2]) {
    while (!strstr(report, (*kinds)[0]))
        kinds++;
    return (*kinds)[1];
}

void __asan_on_error(void) {
    static const char *const kinds[][2] = {{"out-of-memory", "machine"},
                                           {"size-too-big", "runaway allocation"},
                                           {"alloc-overflow", "runaway allocation"},
                                           {"stack-use-after", "dangling pointer"},
                                           {"double-free", "bad free"},
                                           {"bad-free", "bad free"},
                                           {"param-overlap", "undefined behaviour"},
                                           {"", "bad access"}};
    const char *(*describe)(void) =
        (const char *(*)(void))sanitizer_function("__asan_get_report_description");
    const char *what = describe ? describe() : "";
    if (watch.calling)
        fault_report(kind_for(what, kinds), what, "", NULL);
}

void __ubsan_on_report(void) {
    typedef void reader(const char **, const char **, const char **, unsigned *,
                        unsigned *, char **);
    reader *read_report =
        (reader *)sanitizer_function("__ubsan_get_current_report_data");
    if (!watch.calling || !read_report)
        return;
    const char *issue = "", *message = "", *file = "";
    unsigned line = 0, column = 0;
    char *address = NULL, place[2000];
    read_report(&issue, &message, &file, &line, &column, &address);
    snprintf(place, sizeof place, "%s:%u", file, line);
    static const char *const kinds[][2] = {{"divide-by-zero", "division by zero"},
                                           {"float-cast", "conversion"},
                                           {"shift", "shift"},
                                           {"null", "null pointer"},
                                           {"pointer-overflow", "bad access"},
                                           {"overflow", "overflow"},
                                           {"bounds", "bad access"},
                                           {"object-size", "bad access"},
                                           {"-load", "unset value"},
                                           {"vla", "array length"},
                                           {"unreachable", "no return"},
                                           {"", "undefined behaviour"}};
    fault_report(kind_for(issue, kinds), message, place, NULL);
}

// The compiler calls this in each basic block of a unit whose harness limits steps.
void __sanitizer_cov_trace_pc(void) {
    if (watch.rule && watch.steps_left-- == 0)
        fault_report("rule", watch.rule, "", NULL);
}
// NOLINTEND(bugprone-reserved-identifier)

void limit_steps(uint64_t most, const char *rule) {
    watch.steps_left = most;
    watch.rule = rule;
}

void faults_catch(int replies, const void *in_library) {
    static char handler_stack[1 << 17];
    watch.replies = replies;
    watch.in_library = in_library;
    watch.stack_top = (uintptr_t)__builtin_frame_address(0);
    trace_here(); // the first call loads a library, which a signal handler must not
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_cur < STACK_BYTES ? stack.rlim_cur : STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack},
                NULL);

    static const int caught[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,
                                 SIGABRT, SIGTRAP, SIGPROF, SIGALRM};
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK};
    action.sa_sigaction = on_signal;
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &action, NULL);
    atexit(on_exit_call);
}

void faults_begin_call(const void *in_unit, int milliseconds, bool traced) {
    watch.in_unit = in_unit;
    watch.traced = traced;
    watch.calling = true;
    watch.milliseconds = milliseconds;
    restart_clock();
}

void restart_clock(void) {
    set_timers(watch.milliseconds, WAITING_SECONDS);
}

void faults_end_call(void) {
    double used = watch.milliseconds / 1e3 - set_timers(0, 0);
    watch.calling = false;
    watch.rule = NULL;
    if (used > ALLOWANCE_MILLISECONDS / 1e3)
        watch.overtime += used - ALLOWANCE_MILLISECONDS / 1e3;
    if (watch.overtime > OVERALL_SECONDS)
        fault_report("slow", "", "", &(trace){0});
}
