// Reading C without a compiler: declarations, and what an exercise forbids.
#include <stdlib.h>
#include <string.h>

#include "oracle/core/rng.h"
#include "oracle/engine/json.h"
#include "src/tutor/rules.h"
#include "tests/suite.h"

static const char sample[] =
    "#define TWICE(x) \\\n  ((x) * 2)\n"
    "typedef struct { int32_t x, y[3]; const char *name; } thing;\n"
    "enum { RED = 1, GREEN };\n"
    "static int table[2] = {1, 2}, *other; // int hidden;\n"
    "bool fits(const thing *a, unsigned long count,\n"
    "          bool (*test)(int)) {\n"
    "    int local = '}'; return local; }\n"
    "void later(void);\n";

START_TEST(declarations_are_found_with_their_types) {
    declarations all = {0};
    declarations_read(&all, sample);
    static const char *const names[] = {"TWICE", "thing", "RED",  "GREEN",
                                        "table", "other", "fits", "later"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(declarations_find(&all, names[i]), "%s is not found", names[i]);
    ck_assert(!declarations_find(&all, "hidden") && !declarations_find(&all, "local"));
    const declaration *thing = declarations_find(&all, "thing");
    ck_assert_uint_eq(thing->count, 3);
    ck_assert_str_eq(thing->members[1].type, "int32_t");
    ck_assert_str_eq(thing->members[1].length, "3");
    const declaration *fits = declarations_find(&all, "fits");
    ck_assert(fits->kind == DECLARED_FUNCTION && fits->members[0].is_const);
    ck_assert_str_eq(fits->members[1].type, "unsigned long");
    ck_assert_str_eq(fits->members[2].name, "test");
    ck_assert_int_eq(fits->body_line, 7);
    declarations_free(&all);
}
END_TEST

// The line, from 1, on which the code breaks the rule; or 0.
static long long breaks_on(const char *forbid, const char *code) {
    grader tools = {0};
    declarations_read(&tools.library,
                      "typedef unsigned tb_u128; int tb_meets_fast(void);");
    block harness = {0}, attempt = {.body = (char *)code};
    strings_addf(&harness.words, "forbid=%s", forbid);
    json_t *rule = rules_check_text(&tools, &(exercise){.harness = &harness}, &attempt);
    long long line = json_integer_at(rule, "line");
    json_decref(rule);
    strings_free(&harness.words);
    declarations_free(&tools.library);
    return line;
}

START_TEST(a_star_multiplies_only_between_values) {
    static const char *const products[] = {
        "x = a * b;",    "x *= 2;",  "x = f(a)*b;",         "x = a[1] * *p;",
        "x = (a+b)*-c;", "x = 2*a;", "#define M(a) (a)*(a)"};
    static const char *const others[] = {"tb_u128 *high; *high = 1;",
                                         "if (a) *p = 1;",
                                         "x = (uint64_t)*p; // a * b",
                                         "return *p + *q;",
                                         "sign *= -1;",
                                         "int s; x = s * f(a);",
                                         "f(&a, *b); g(*c);",
                                         "typedef long big; big *p;",
                                         "struct s *p; const s_t *q;",
                                         "puts(\"a * b\");",
                                         "void f(int *, char **v);",
                                         "x = a; /* a * b */ *p = x;",
                                         "{ } *p = 1; else *q = 2;"};
    for (size_t i = 0; i < COUNT_OF(products); i++)
        ck_assert_msg(breaks_on("multiplication", products[i]) == 1, "%s", products[i]);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(breaks_on("multiplication", others[i]) == 0, "%s", others[i]);
}
END_TEST

START_TEST(a_forbidden_name_counts_only_in_code) {
    ck_assert_int_eq(breaks_on("tb_meets*", "// tb_meets_fast\nx = tb_meets_fast();"),
                     2);
    ck_assert_int_eq(
        breaks_on("tb_meets*", "puts(\"tb_meets_fast\"); tb_meets_mine();"), 0);
    ck_assert_int_eq(breaks_on("abs,qsort", "my_qsort();\n\nqsort();"), 3);
}
END_TEST

// A learner's code may be cut off or jumbled anywhere. Under ASan this finds a stray
// read.
START_TEST(any_text_is_read_to_its_end) {
    rng rng = rng_stream(1, "jumbled C", 0, NO_LIMIT);
    for (int round = 0; round < 3000; round++) {
        text code = {0};
        for (int piece = 0; piece < 4; piece++) {
            size_t from = rng_below(&rng, sizeof sample);
            text_add_part(&code, sample + from, rng_below(&rng, sizeof sample - from));
        }
        text_add(&code, "");
        char *exact_size = must_copy(text_string(&code));
        declarations all = {0};
        declarations_read(&all, exact_size);
        for (size_t i = 0; i < all.count; i++)
            ck_assert(strstr(exact_size, all.items[i].self.name) != NULL);
        breaks_on("multiplication", exact_size);
        declarations_free(&all);
        free(exact_size);
        text_free(&code);
    }
}
END_TEST

SUITE(rules) {
    tcase_add_test(tests, declarations_are_found_with_their_types);
    tcase_add_test(tests, a_star_multiplies_only_between_values);
    tcase_add_test(tests, a_forbidden_name_counts_only_in_code);
    tcase_add_test(tests, any_text_is_read_to_its_end);
}
