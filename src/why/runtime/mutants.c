// Switches on the edits that a question lists. A mutant's fault becomes a refusal,
// because a fault would cost a new process.
#include <setjmp.h>
#include <signal.h>

#include "common/memory.h"
#include "src/adapters/call.h"
#include "src/runner/events.h"
#include "src/why/runtime/protocol.h"
#include "src/why/runtime/runtime.h"

static bool edited[MOST_NODES], reached[MOST_NODES], listing;
static int64_t fuel;
static jmp_buf escape;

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
    static const int traps[] = {SIGILL, SIGTRAP, SIGFPE};
    static bool caught;
    struct sigaction action = {.sa_handler = give_up, .sa_flags = SA_NODEFER};
    for (size_t i = 0; !caught && i < COUNT_OF(traps); i++)
        sigaction(traps[i], &action, NULL);
    caught = true;
}

static void switch_edits(asked orders, unsigned *on, bool wanted) {
    for (size_t i = 1; i < ask_count(orders); i += 3) {
        on[ask_int32_item(orders, i)] =
            wanted ? (unsigned)ask_int32_item(orders, i + 1) + 1 : 0;
        edited[ask_int32_item(orders, i + 2)] = wanted;
    }
}

void why_run_mutant(why_harness *harness, asked question, unsigned *on) {
    catch_traps();
    listing = events_wanted();
    fuel = ask_integer(ask_item(ask(question, ORDERS), 0));
    switch_edits(ask(question, ORDERS), on, true);
    if (setjmp(escape))
        say_error(fuel < 0 ? OUT_OF_FUEL : "fault");
    else
        harness(question);
    switch_edits(ask(question, ORDERS), on, false);
}
