// Runs every suite, or the one that is named.
#include <string.h>

#include "common/memory.h"
#include "oracle/core/exact.h"
#include "tests/suite.h"

static struct {
    const char *name;
    void (*add_tests)(TCase *tests);
} suites[64];
static size_t suite_count;

void suite_register(const char *name, void (*add_tests)(TCase *tests)) {
    if (suite_count == COUNT_OF(suites))
        die("too many suites");
    suites[suite_count].name = name;
    suites[suite_count++].add_tests = add_tests;
}

static void nothing(void) {
}

int main(int argc, char **argv) {
    SRunner *runner = srunner_create(NULL);
    for (size_t i = 0; i < suite_count; i++) {
        if (argc > 1 && strcmp(argv[1], suites[i].name) != 0)
            continue;
        TCase *tests = tcase_create(suites[i].name);
        tcase_set_timeout(tests, 600); // against a hang; speed is for make bench
        tcase_add_checked_fixture(tests, nothing, exact_cleanup);
        suites[i].add_tests(tests);
        Suite *suite = suite_create(suites[i].name);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_NORMAL);
    int status = srunner_ntests_failed(runner) || !srunner_ntests_run(runner);
    srunner_free(runner);
    return status;
}
