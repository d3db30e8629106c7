// Runs the mutants that a question lists. It catches their faults where it can, because
// a fault costs a new process.
#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>

#include "common/memory.h"
#include "common/questions/parse.h"
#include "src/adapters/json_call.h"
#include "src/runner/events.h"
#include "src/why/runtime/protocol.h"
#include "src/why/runtime/runtime.h"

static bool edited[MOST_NODES], reached[MOST_NODES], listing;
static int64_t fuel;
static jmp_buf escape;
static why_harness *their_harness;
static bool stopped;

int why_step(void) {
    if (--fuel < 0)
        longjmp(escape, 1);
    return 1;
}

int why_site(unsigned node) {
    if (listing && !reached[node]) {
        reached[node] = true;
        event_send(json_pack("[i]", (int)node));
    }
    return edited[node];
}

int why_test(unsigned on, const long double *operands) {
    unsigned pair = (on - 1) / TEST_COMPARISONS;
    long double a = operands[pair / TEST_OPERANDS], b = operands[pair % TEST_OPERANDS];
    int results[] = {a == b, a != b, (a < b), (a > b), a <= b, a >= b};
    return results[(on - 1) % TEST_COMPARISONS];
}

static void give_up(int number) {
    (void)number;
    longjmp(escape, 1);
}

// In a schema, these stand in for the sanitizer's own.
#define STRAY_ACCESS(name)                                                             \
    void __asan_report_##name(void *address) {                                         \
        give_up(!address);                                                             \
    }
STRAY_ACCESS(load1)
STRAY_ACCESS(load4)
STRAY_ACCESS(load8)
STRAY_ACCESS(load16)
STRAY_ACCESS(load_n)
STRAY_ACCESS(store1)
STRAY_ACCESS(store4)
STRAY_ACCESS(store8)
STRAY_ACCESS(store16)
STRAY_ACCESS(store_n)

static void catch_traps(void) {
    static const int traps[] = {SIGILL, SIGTRAP, SIGFPE, SIGSEGV, SIGBUS};
    static bool caught;
    for (size_t i = 0; !caught && i < COUNT_OF(traps); i++) {
        // The sanitizer makes a jump from the spare stack slow, so only a full stack
        // uses it.
        int flags = SA_NODEFER | (traps[i] == SIGSEGV ? SA_ONSTACK : 0);
        sigaction(traps[i],
                  &(struct sigaction){.sa_handler = give_up, .sa_flags = flags}, NULL);
    }
    caught = true;
}

// Gives what follows the mutant's numbers.
static char *switch_edits(char *orders, unsigned *on, bool wanted) {
    for (long left = strtol(orders, &orders, 10); left > 0; left--) {
        long edit = strtol(orders, &orders, 10);
        long test = strtol(orders, &orders, 10);
        on[edit] = wanted ? (unsigned)test + 1 : 0;
        edited[strtol(orders, &orders, 10)] = wanted;
    }
    return orders;
}

static void guarded_harness(asked question) {
    stopped = true;
    if (setjmp(escape))
        return;
    their_harness(question);
    stopped = false;
}

// Most mutants give one of a few answers.
static int place_among(json_t *answers, json_t *answer) {
    enum { MOST_COMPARED = 12 };
    for (size_t i = 0; i < json_array_size(answers) && i < MOST_COMPARED; i++)
        if (json_equal(json_array_get(answers, i), answer))
            return (int)i;
    json_array_append(answers, answer);
    return (int)json_array_size(answers) - 1;
}

void why_run_mutants(why_harness *harness, asked question, unsigned *on) {
    catch_traps();
    their_harness = harness;
    listing = events_wanted();
    char *orders = NULL;
    int64_t full = strtoll(ask_text(ask(question, ORDERS)), &orders, 10);
    json_t *answers = json_array();
    say_list("given");
    while (*orders) {
        fuel = full;
        switch_edits(orders, on, true);
        json_t *answer = call_with_json(guarded_harness, (const json_t *)question);
        orders = switch_edits(orders, on, false);
        bool answered = !stopped && !json_object_get(answer, "error");
        say_integer(NULL, answered   ? place_among(answers, answer)
                          : fuel < 0 ? GAVE_UP
                                     : GAVE_FAULT);
        json_decref(answer);
    }
    say_end();
    say_integer("fuel", fuel);
    text written = {0};
    text_add_json(&written, answers);
    say_text("answers", written.data);
    text_free(&written);
    json_decref(answers);
}
