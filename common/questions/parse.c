#include "common/questions/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define ONE_A_LINE "write one question on each line, as `jq -c%s` does"

static bool too_many_values(const char *bytes, size_t length) {
    size_t count = 0;
    for (size_t i = 0; length > QUESTION_MOST_VALUES && i < length; i++)
        count += bytes[i] == ',' || bytes[i] == '[' || bytes[i] == '{';
    return count > QUESTION_MOST_VALUES;
}

static void *allocate(size_t size) {
    return must_resize(NULL, size, 1);
}

void json_stop_when_out_of_memory(void) {
    json_set_alloc_funcs(allocate, free);
}

static json_t *load(const char *bytes, size_t length, json_error_t *error) {
    json_stop_when_out_of_memory();
    return json_loadb(bytes, length, JSON_REJECT_DUPLICATES, error);
}

// jansson stops at a number past 64 bits. In quotes it reaches the form, which either
// takes it or names the field that is out of range.
static json_t *load_with_long_numbers_quoted(const char *bytes, size_t length,
                                             json_error_t *error) {
    text quoted = {0};
    bool in_string = false;
    for (size_t at = 0, run = 0; at < length; at += run) {
        for (run = 0; !in_string && at + run < length && bytes[at + run] &&
                      strchr("0123456789+-.eE", bytes[at + run]);)
            run++;
        bool wrap =
            run > 18 ||
            (run > 4 && (memchr(bytes + at, 'e', run) || memchr(bytes + at, 'E', run)));
        if (!run) {
            run = in_string && bytes[at] == '\\' && at + 1 < length ? 2 : 1;
            in_string ^= bytes[at] == '"';
        }
        text_add(&quoted, wrap ? "\"" : "");
        text_add_part(&quoted, bytes + at, run);
        text_add(&quoted, wrap ? "\"" : "");
    }
    json_t *value = load(quoted.data, quoted.length, error);
    text_free(&quoted);
    return value;
}

// Python, JavaScript and printf write these, and JSON has none of them.
static bool stops_at_non_finite(const json_error_t *error, const char *bytes,
                                size_t length) {
    size_t start = (size_t)error->position < length ? (size_t)error->position : length;
    while (start > 0 && isalpha((unsigned char)bytes[start - 1]))
        start--;
    return length - start >= 3 && (strncasecmp(bytes + start, "nan", 3) == 0 ||
                                   strncasecmp(bytes + start, "inf", 3) == 0);
}

static void describe(const json_error_t *error, const char *bytes, size_t length,
                     text *cause) {
    enum json_error_code code = json_error_code(error);
    const char *near = strstr(error->text, " near ");
    if (code == json_error_invalid_utf8 || memchr(bytes, '\0', length)) {
        text_add(cause, "the text is not UTF-8; save the file as UTF-8");
    } else if (code == json_error_premature_end_of_input) {
        text_printf(cause,
                    "the JSON is unfinished at the end of the line; if it is "
                    "pretty-printed, " ONE_A_LINE,
                    bytes[strspn(bytes, " \t")] == '[' ? " '.[]'" : " .");
    } else if (code == json_error_duplicate_key && near) {
        near += strlen(" near '\"");
        text_add_printable(cause, near, strcspn(near, "\""), 40);
        text_add(cause, ": duplicate field; give it once");
    } else if (stops_at_non_finite(error, bytes, length)) {
        text_printf(cause,
                    "NaN or infinity at column %d: only a finite number has an exact "
                    "value",
                    error->column);
    } else {
        text_printf(cause, "not JSON at column %d: ", error->column);
        text_add_printable(cause, error->text, strlen(error->text), sizeof error->text);
        if (code == json_error_end_of_input_expected)
            text_printf(cause, "; " ONE_A_LINE, " .");
    }
}

json_t *question_parse(const char *bytes, size_t length, text *cause) {
    if (too_many_values(bytes, length)) {
        text_printf(cause, "the line has more than %d values, which is the limit",
                    QUESTION_MOST_VALUES);
        return NULL;
    }
    json_error_t error;
    json_t *value = load(bytes, length, &error);
    if (!value && json_error_code(&error) == json_error_numeric_overflow)
        value = load_with_long_numbers_quoted(bytes, length, &error);
    if (json_is_object(value))
        return value;
    if (value)
        text_printf(cause, "this is an array and not a question; " ONE_A_LINE,
                    " '.[]'");
    else
        describe(&error, bytes, length, cause);
    json_decref(value);
    return NULL;
}
