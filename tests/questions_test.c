// Questions as people type them, and the worked examples.
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "common/forms/numeral.h"
#include "common/number.h"
#include "common/process.h"
#include "oracle/engine/test_plan.h"
#include "src/adapters/adapter.h"
#include "src/adapters/json_call.h"
#include "src/tutor/toolchain.h"
#include "tests/suite.h"

static json_t *accepted(const char *bytes, size_t length, text *cause) {
    json_t *question = question_parse(bytes, length, cause);
    const form *form = question ? form_of(question, cause) : NULL;
    if (form && op_accepts(op_of(form), question, cause))
        return question;
    json_decref(question);
    return NULL;
}

#define RECT(a) "{\"op\":\"rect.meets\",\"a\":" a ",\"b\":[0,0,1,1]}"
#define REDUCE(a) "{\"op\":\"fraction.reduce\",\"a\":" a "}"
#define CELL(fields) "{\"op\":\"hex.cell\"," fields "}"
#define MOST "340282366920938463463374607431768211455"

static const char *const typed[][2] = {
    {RECT("[-0.0,\" 1 \",3.0,\"3e0\"]"), RECT("[0,1,3,3]")},
    {RECT("[-2147483648,\"+0\",2147483647.0,\"6/2\"]"),
     RECT("[-2147483648,0,2147483647,3]")},
    {"{\"op\":\"Fraction.REDUCE\",\"a\":0.75}", REDUCE("\"3/4\"")},
    {REDUCE("0.1"), REDUCE("\"1/10\"")},
    {REDUCE("\"-.5\""), REDUCE("\"-1/2\"")},
    {REDUCE("1e30"), REDUCE("\"1000000000000000000000000000000\"")},
    {REDUCE("\"1.000000000000000000000000000000000000000000000\""), REDUCE("\"1\"")},
    {REDUCE("\"6 / -8\""), REDUCE("\"6/-8\"")},
    {REDUCE("-" MOST), REDUCE("\"-" MOST "\"")},
    {CELL("\"in\":\"ne\",\"out\":null,\"solid\":0.8"),
     CELL("\"in\":\"NE\",\"solid\":\"4/5\"")},
};

START_TEST(other_spellings_mean_the_same) {
    text cause = {0}, plain = {0};
    json_t *question = accepted(typed[_i][0], strlen(typed[_i][0]), &cause);
    ck_assert_msg(question, "%s", cause.data);
    text_add_json(&plain, question);
    ck_assert_str_eq(plain.data, typed[_i][1]);
    text_free(&plain);
    json_decref(question);
}
END_TEST

static const char *const refused[][2] = {
    {RECT("[0,0,2.5,3]"), "a[2]: 2.5 is not a whole number; scale"},
    {RECT("[0,0,2.0000000000000004,3]"), "a[2]: 2.0000000000000004 is not a whole"},
    {RECT("[0,0,NaN,3]"), "NaN or infinity at column"},
    {RECT("[-Infinity,0,1,3]"), "NaN or infinity at column"},
    {RECT("[0,0,inf,3]"), "NaN or infinity at column"},
    {RECT("[0,0,2147483648,3]"), "a[2]: 2147483648 is out of range"},
    {RECT("[0,0,99999999999999999999,3]"),
     "a[2]: \"99999999999999999999\" is out of range"},
    {RECT("[0,0,1e400,3]"), "a[2]: \"1e400\" is out of range"},
    {RECT("[0,0,true,3]"), "a[2]: true is not a number"},
    {RECT("[0,0,\"1,5\",3]"), "a[2]: \"1,5\" is not a number"},
    {RECT("[0,0,3]"), "a: [0,0,3] is not of the form [x1,y1,x2,y2]"},
    {RECT("[0,5,1,4]"), "a: the rectangle is inverted: y1 = 5"},
    {RECT("[0,0,1,1],\"a\":[0,0,1,1]"), "a: duplicate field"},
    {RECT("[0,0,1,1],\"tuoching\":false"),
     "tuoching: unknown field; did you mean touching?"},
    {"{\"op\":\"rect.meets\",\"a\":[0,0,1,1]}", "b: this field is missing"},
    {"{\"op\":\"rect.overlaps\"}",
     "op: \"rect.overlaps\" is unknown; did you mean rect.overlap?"},
    {"{}", "op: this field is missing"},
    {REDUCE("\"1/0\""), "a: \"1/0\" has a zero denominator"},
    {REDUCE("\"1 2/3\""), "a: \"1 2/3\" is not a fraction"},
    {REDUCE("\"340282366920938463463374607431768211456\""),
     "a: \"340282366920938463463374607431768211456\" is out of range"},
    {CELL("\"depth\":\"1/2147483648\""), "depth: \"1/2147483648\" is out of range"},
    {CELL("\"in\":\"N\""), "in: \"N\" is not one of \"NE\""},
    {"{\"op\":\"route.closest\",\"route\":[[0,0]],\"point\":[0,0]}",
     "route: needs at least 2 nodes"},
    {"{\"note\":\"caf\xE9\"}", "the text is not UTF-8"},
    {"{", "the JSON is unfinished"},
    {"[{}]", "this is an array"},
};

START_TEST(refusals_name_the_field_and_the_cause) {
    text cause = {0};
    ck_assert_ptr_null(accepted(refused[_i][0], strlen(refused[_i][0]), &cause));
    ck_assert_msg(string_starts(cause.data, refused[_i][1]), "%s", cause.data);
    text_free(&cause);
}
END_TEST

// The reader's 128-bit decimals against FLINT's.
START_TEST(a_typed_number_keeps_its_value) {
    size_t read = 0;
    for (size_t round = 0; round < 20000; round++) {
        rng rng = rng_stream(1, "numerals", round, NO_LIMIT);
        char digits[48] = {0};
        for (size_t i = 0, length = 1 + rng_below(&rng, 44); i < length; i++)
            digits[i] = "00001234567895./-e"[rng_below(&rng, i % 7 == 2 ? 18 : 14)];
        json_t *value = json_string(digits);
        numeral number = numeral_read(value);
        json_t *plain = numeral_json(number);
        exact wanted = q_read(value), got = q_read(plain);
        if (number.status == NUMERAL_OK && wanted && !(got && q_equal(wanted, got)))
            ck_abort_msg("%s was read as %s", digits, json_string_value(plain));
        read += number.status == NUMERAL_OK && wanted;
        json_decref(value);
        json_decref(plain);
        exact_release(0);
    }
    ck_assert_uint_gt(read, 5000);
}
END_TEST

START_TEST(a_damaged_question_is_refused_or_answered_alike) {
    static const char noise[] = "0123456789012345-.,:\"[]{}e/ \xC3";
    test_plan plan = {
        .op = op_at((size_t)_i), .seed = 5, .count = 6, .limit = NO_LIMIT};
    text cause = {0};
    ck_assert(plan_open(&plan, &cause));
    for (size_t round = 0; round < 6 * plan.total; round++) {
        rng rng = rng_stream(1, "damage", round, NO_LIMIT);
        json_t *whole = case_generate(plan.op, plan.classes[round % plan.class_count],
                                      5, round, NO_LIMIT);
        text line = {0};
        text_add_json(&line, whole);
        size_t at = rng_below(&rng, line.length);
        line.data[at] = noise[rng_below(&rng, sizeof noise)];
        json_t *question = accepted(line.data, line.length, &cause);
        json_t *message = json_string(text_string(&cause));
        if (!question && (!cause.length || !message))
            ck_abort_msg("no readable cause for %.1000s", line.data);
        if (question) {
            test_case posed = {NULL, question, op_solve(plan.op, question)};
            json_t *said =
                call_with_json(adapter_find(plan.op->form->op)->answer, question);
            if (!plan_accepts(&plan, &posed, said, NULL))
                ck_abort_msg("the two sides differ on %.1000s", line.data);
            json_decref(said);
            test_case_free(&posed);
        }
        json_decref(message);
        json_decref(whole);
        text_free(&line);
        text_free(&cause);
    }
    plan_close(&plan);
}
END_TEST

static void check_examples(char *program, char *path) {
    text cases = {0}, answers = {0}, cause = {0};
    strings case_lines = {0}, answer_lines = {0};
    ck_assert(file_read(path, &cases));
    ck_assert_msg(process_run((char *[]){program, "solve", path, NULL}, &answers) == 0,
                  "%s refuses %s", program, path);
    strings_split(&case_lines, cases.data, "\n");
    strings_split(&answer_lines, answers.data, "\n");
    ck_assert_uint_eq(case_lines.count, answer_lines.count);
    for (size_t i = 0; i < case_lines.count; i++) {
        json_t *question =
            accepted(case_lines.items[i], strlen(case_lines.items[i]), &cause);
        test_case worked = {NULL, question,
                            json_incref(json_object_get(question, "expect"))};
        json_t *answer = json_loads(answer_lines.items[i], 0, NULL);
        test_plan plan = {.op = op_of(form_of(question, &cause))};
        ck_assert_msg(plan_accepts(&plan, &worked, answer, NULL) &&
                          json_object_size(answer) == json_object_size(worked.expected),
                      "%s:%zu: %s answers otherwise", path, i + 1, program);
        json_decref(answer);
        test_case_free(&worked);
    }
    strings_free(&case_lines);
    strings_free(&answer_lines);
    text_free(&cases);
    text_free(&answers);
}

START_TEST(both_programs_give_the_worked_examples) {
    glob_t files;
    ck_assert(glob(SOURCE_FOLDER "/tests/topics/*/*.jsonl", 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        check_examples("./tiebreak", files.gl_pathv[i]);
        check_examples("./tiebreak-oracle", files.gl_pathv[i]);
    }
    globfree(&files);
}
END_TEST

static int significant_digits(const char *number) {
    int count = 0, zeros = 0;
    for (const char *at = number; *at && *at != 'e'; at++) {
        zeros += *at == '0' && count > 0;
        if (*at >= '1' && *at <= '9') {
            count += zeros + 1;
            zeros = 0;
        }
    }
    return count;
}

START_TEST(a_real_is_printed_with_the_fewest_digits_that_read_back) {
    rng rng = rng_stream(1, "reals", 0, NO_LIMIT);
    for (int i = 0; i < 20000; i++) {
        int64_t most = INT64_C(1) << i % 54;
        double whole = (double)rng_between(&rng, -most, most);
        double real = i % 2 ? ldexp(whole, (int)rng_between(&rng, -80, 10))
                            : whole / pow(10, (double)rng_below(&rng, 22));
        json_t *value = json_real(real);
        text printed = {0};
        text_add_json(&printed, value);
        json_t *again = json_loads(printed.data, JSON_DECODE_ANY, NULL);
        ck_assert_msg(json_equal(value, again) &&
                          significant_digits(printed.data) ==
                              significant_digits(number_shortest(real).digits),
                      "%a is printed as %s", real, printed.data);
        json_decref(again);
        json_decref(value);
        text_free(&printed);
    }
}
END_TEST

SUITE(questions) {
    int ops = 0;
    while (op_at((size_t)ops))
        ops++;
    tcase_add_loop_test(tests, other_spellings_mean_the_same, 0, (int)COUNT_OF(typed));
    tcase_add_loop_test(tests, refusals_name_the_field_and_the_cause, 0,
                        (int)COUNT_OF(refused));
    tcase_add_test(tests, a_real_is_printed_with_the_fewest_digits_that_read_back);
    tcase_add_test(tests, a_typed_number_keeps_its_value);
    tcase_add_loop_test(tests, a_damaged_question_is_refused_or_answered_alike, 0, ops);
    tcase_add_test(tests, both_programs_give_the_worked_examples);
}
