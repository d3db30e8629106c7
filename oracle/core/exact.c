#include "oracle/core/exact.h"

#include <flint/fmpz.h>
#include <stdlib.h>
#include <string.h>

#include "common/memory.h"
#include "common/number.h"

typedef struct {
    fmpq_t value;
    char *text;
    size_t text_size;
} cell;

enum { BLOCK_CELLS = 1024, MOST_DIGITS = 2000 };

// Cells stay initialised and are reused, so the pool is only as large as its peak.
static cell **blocks;
static size_t block_count, used;

static cell *take_cell(void) {
    if (used == block_count * BLOCK_CELLS) {
        cell *block = must_alloc(BLOCK_CELLS, sizeof *block);
        for (size_t i = 0; i < BLOCK_CELLS; i++)
            fmpq_init(block[i].value);
        *APPEND(blocks, block_count) = block;
    }
    cell *taken = &blocks[used / BLOCK_CELLS][used % BLOCK_CELLS];
    used++;
    return taken;
}

size_t exact_mark(void) {
    return used;
}

void exact_release(size_t mark) {
    used = mark;
}

fmpq *exact_new(void) {
    fmpq *zero = take_cell()->value;
    fmpq_zero(zero);
    return zero;
}

void exact_cleanup(void) {
    for (size_t i = 0; i < block_count; i++) {
        for (size_t j = 0; j < BLOCK_CELLS; j++) {
            fmpq_clear(blocks[i][j].value);
            free(blocks[i][j].text);
        }
        free(blocks[i]);
    }
    free(blocks);
    blocks = NULL;
    block_count = used = 0;
    flint_cleanup();
}

exact q_int(int64_t value) {
    fmpq *whole = take_cell()->value;
    fmpz_set_si(fmpq_numref(whole), value);
    fmpz_one(fmpq_denref(whole));
    return whole;
}

exact q_ratio(int64_t top, int64_t bottom) {
    return q_div(q_int(top), q_int(bottom));
}

// FLINT's own reader lets through spaces and zero denominators, so it sees only digits.
static exact read_digits(const char **at, long *count) {
    size_t length = strspn(*at, "0123456789");
    char digits[MOST_DIGITS + 1];
    if (length > MOST_DIGITS)
        return NULL;
    memcpy(digits, *at, length);
    digits[length] = '\0';
    *at += length;
    *count = (long)length;
    if (length < 19)
        return q_int(strtoll(digits, NULL, 10));
    fmpq *whole = exact_new();
    fmpz_set_str(fmpq_numref(whole), digits, 10);
    return whole;
}

static exact power_of_ten(long exponent) {
    fmpq *power = exact_new();
    fmpq_pow_si(power, q_int(10), exponent);
    return power;
}

static exact read_decimal(const char **at) {
    bool negative = **at == '-';
    *at += negative;
    long digits = 0, places = 0;
    exact value = read_digits(at, &digits);
    if (value && **at == '.') {
        ++*at;
        exact rest = read_digits(at, &places);
        value = rest ? q_add(value, q_mul(rest, power_of_ten(-places))) : NULL;
    }
    if (!value || digits + places == 0)
        return NULL;
    if (**at == 'e' || **at == 'E') {
        char *end = NULL;
        long exponent = strtol(*at + 1, &end, 10);
        if (end == *at + 1 || exponent < -MOST_DIGITS || exponent > MOST_DIGITS)
            return NULL;
        *at = end;
        value = q_mul(value, power_of_ten(exponent));
    }
    return negative ? q_neg(value) : value;
}

static exact read_text(const char *at) {
    exact value = read_decimal(&at);
    if (value && *at == '/') {
        at++;
        exact bottom = read_decimal(&at);
        value = bottom && q_sign(bottom) ? q_div(value, bottom) : NULL;
    }
    return *at ? NULL : value;
}

exact q_read(const json_t *value) {
    if (json_is_integer(value))
        return q_int(json_integer_value(value));
    if (json_is_real(value)) {
        decimal shortest = number_shortest(json_real_value(value));
        return read_text(shortest.digits);
    }
    return json_is_string(value) ? read_text(json_string_value(value)) : NULL;
}

exact q_item(const json_t *list, size_t index) {
    return q_read(json_array_get(list, index));
}

exact q_field(const json_t *object, const char *name) {
    return q_read(json_object_get(object, name));
}

const char *q_text(exact a) {
    cell *holder = take_cell();
    size_t size =
        fmpz_sizeinbase(fmpq_numref(a), 10) + fmpz_sizeinbase(fmpq_denref(a), 10) + 3;
    if (holder->text_size < size) {
        holder->text = must_resize(holder->text, size, 1);
        holder->text_size = size;
    }
    return fmpq_get_str(holder->text, 10, a);
}

json_t *q_json(exact a) {
    return json_string_nocheck(q_text(a));
}
