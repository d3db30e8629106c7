#include "oracle/topics/fraction/fraction.h"

static const struct {
    const char *field, *sign;
    exact (*work)(exact a, exact b);
} results[] = {
    {"sum", "+", q_add}, {"difference", "−", q_sub}, {"product", "×", q_mul}};

static json_t *solve(const json_t *question) {
    exact a = q_field(question, "a"), b = q_field(question, "b");
    json_t *answer = json_object();
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        exact result = results[i].work(a, b);
        json_object_set_new(answer, results[i].field,
                            fits_wide(result) ? q_json(result) : json_null());
    }
    certify_arithmetic(parts_field(question, "a"), parts_field(question, "b"), answer);
    return answer;
}

static void explain(const json_t *question, working *steps) {
    exact a = q_field(question, "a"), b = q_field(question, "b");
    working_step(steps, "", "in lowest terms, a = %s", brief(a).text);
    working_step(steps, "", "in lowest terms, b = %s", brief(b).text);
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        exact result = results[i].work(a, b);
        if (fits_wide(result))
            working_step(steps, results[i].field, "a %s b = %s", results[i].sign,
                         brief(result).text);
        else
            working_step(steps, results[i].field,
                         "a %s b has a part of %d bits, and only 128 fit",
                         results[i].sign, (int)fmpq_height_bits(result));
    }
}

const op op_fraction_arithmetic = {
    .form = &form_fraction_arithmetic,
    .sentence = "The sum, difference and product of two fractions, where they fit.",
    .classes = fraction_arithmetic_classes,
    .solve = solve,
    .explain = explain,
    .shrink = fraction_shrink,
};
