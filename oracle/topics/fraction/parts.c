#include "oracle/topics/fraction/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"

static exact read_whole(const char *digits, size_t length) {
    char *alone = must_copy_part(digits, length);
    fmpq *whole = exact_new();
    fmpz_set_str(fmpq_numref(whole), alone, 10);
    free(alone);
    return whole;
}

parts parts_field(const json_t *question, const char *name) {
    const char *typed = json_string_value(json_object_get(question, name));
    size_t slash = strcspn(typed, "/");
    const char *bottom = typed[slash] ? typed + slash + 1 : "1";
    return (parts){read_whole(typed, slash), read_whole(bottom, strlen(bottom))};
}

exact parts_value(parts a) {
    return q_div(a.top, a.bottom);
}

parts parts_of(exact value) {
    fmpq *top = exact_new(), *bottom = exact_new();
    fmpz_set(fmpq_numref(top), fmpq_numref(value));
    fmpz_set(fmpq_numref(bottom), fmpq_denref(value));
    return (parts){top, bottom};
}

parts parts_times(parts a, exact factor) {
    return (parts){q_mul(a.top, factor), q_mul(a.bottom, factor)};
}

json_t *parts_json(parts a) {
    if (q_equal(a.bottom, q_int(1)))
        return q_json(a.top);
    return json_sprintf("%s/%s", q_text(a.top), q_text(a.bottom));
}

json_t *question_of_one(parts a) {
    return json_pack("{so}", "a", parts_json(a));
}

json_t *question_of_two(parts a, parts b) {
    return json_pack("{soso}", "a", parts_json(a), "b", parts_json(b));
}

exact two_to(int64_t power) {
    fmpq *result = exact_new();
    fmpq_pow_si(result, q_int(2), power);
    return result;
}

exact whole_gcd(exact a, exact b) {
    fmpq *result = exact_new();
    fmpz_gcd(fmpq_numref(result), fmpq_numref(a), fmpq_numref(b));
    return result;
}

exact whole_mod(exact a, exact b) {
    return q_sub(a, q_mul(b, q_floor(q_div(a, b))));
}

exact whole_inverse(exact a, exact modulus) {
    fmpq *result = exact_new();
    fmpz_invmod(fmpq_numref(result), fmpq_numref(a), fmpq_numref(modulus));
    return result;
}

bool fits_wide(exact value) {
    return fmpq_height_bits(value) <= 128;
}

static void append_brief(briefly *out, const char *before, exact whole) {
    const char *digits = q_text(whole);
    size_t length = strlen(digits), used = strlen(out->text);
    char *end = out->text + used;
    if (length <= 20)
        snprintf(end, sizeof out->text - used, "%s%.20s", before, digits);
    else
        snprintf(end, sizeof out->text - used, "%s%.9s…%.9s", before, digits,
                 digits + length - 9);
}

briefly brief_parts(parts a) {
    briefly out = {""};
    append_brief(&out, "", a.top);
    if (!q_equal(a.bottom, q_int(1)))
        append_brief(&out, "/", a.bottom);
    return out;
}

briefly brief(exact value) {
    return brief_parts(parts_of(value));
}
