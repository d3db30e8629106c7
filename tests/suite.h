// Each test file ends with SUITE(name) { tcase_add_test(tests, …); }, which adds its
// tests to the one program, tests/unit.
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include <check.h>

void suite_register(const char *name, void (*add_tests)(TCase *tests));

#define SUITE(name)                                                                    \
    static void add_tests(TCase *tests);                                               \
    __attribute__((constructor)) static void register_suite(void) {                    \
        suite_register(#name, add_tests);                                              \
    }                                                                                  \
    static void add_tests(TCase *tests)

#endif
