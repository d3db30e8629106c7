#include "src/tutor/c_text.h"

#include <string.h>

#include "oracle/engine/json.h"

enum { MOST_LIST_BYTES = 260 };

// In a list, only the first struct names its fields.
static void add_value(text *out, const json_t *value, bool named) {
    if (json_is_string(value)) {
        text_add(out, json_string_value(value));
        return;
    }
    size_t start = out->length, count = json_array_size(value);
    text_add(out, "{");
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part) {
        text_add(out, out->length > start + 1 ? ", " : "");
        if (named)
            text_printf(out, ".%s=", name);
        add_value(out, part, named);
    }
    for (size_t i = 0; i < count; i++) {
        if (out->length - start > MOST_LIST_BYTES) {
            text_add(out, ", /* and more */");
            break;
        }
        text_add(out, i ? ", " : "");
        add_value(out, json_array_get(value, i), named && i == 0);
    }
    text_add(out, "}");
}

void text_add_c_value(text *out, const json_t *value) {
    add_value(out, value, true);
}

static void add_argument(text *out, const json_t *argument) {
    const json_t *value = json_at(argument, "value");
    const char *name = json_text_at(argument, "name"),
               *type = json_text_at(argument, "type");
    bool pointer = json_is_true(json_at(argument, "pointer"));
    if (!value) {
        text_printf(out, "%s%s", json_at(argument, "state") ? "&" : "", name);
    } else if (json_is_true(json_at(argument, "blank")) && json_array_size(value)) {
        text_printf(out, "(%s[%zu]){0}", type, json_array_size(value));
    } else if (json_is_true(json_at(argument, "blank")) && !json_is_array(value)) {
        text_printf(out, "&%s", name);
    } else if (json_is_string(value) && pointer) {
        text_printf(out, "&(%s){%s}", type, json_string_value(value));
    } else if (json_is_string(value)) {
        text_add(out, json_string_value(value));
    } else {
        text_printf(out,
                    json_is_array(value) ? "(%s[])"
                    : pointer            ? "&(%s)"
                                         : "(%s)",
                    type);
        text_add_c_value(out, value);
    }
}

void text_add_c_call(text *out, const json_t *call) {
    const json_t *arguments = json_at(call, "arguments");
    text_printf(out, "%s(", json_text_at(call, "call"));
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        text_add(out, i ? ", " : "");
        add_argument(out, json_array_get(arguments, i));
    }
    text_add(out, ")");
}

// The length of the longest start of `code` that fits and ends at a comma, choosing
// among the commas in the fewest brackets. `depth` follows the brackets that it passes.
static size_t fold_length(const char *code, size_t room, int *depth) {
    size_t best = 0;
    int now = *depth;
    for (size_t i = 0; code[i] && (i < room || !best); i++) {
        now += !!strchr("({", code[i]) - !!strchr(")}", code[i]);
        if (code[i] == ',' && code[i + 1] == ' ' && (!best || now <= *depth)) {
            best = i + 1;
            *depth = now;
        }
    }
    return best && strlen(code) > room ? best : strlen(code);
}

void text_add_c_folded(text *out, const char *code, size_t indent) {
    int depth = 0;
    for (size_t margin = indent; *code; margin = indent + 4) {
        size_t length = fold_length(code, PAGE_COLUMNS - margin, &depth);
        text_printf(out, "%*s%.*s\n", (int)margin, "", (int)length, code);
        code += length + strspn(code + length, " ");
    }
}
