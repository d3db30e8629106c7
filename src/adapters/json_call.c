#include "src/adapters/json_call.h"

#include <stdlib.h>
#include <string.h>

#include "common/forms/form.h"

enum { MOST_DEPTH = 16 };

typedef struct {
    char *start;
    size_t bytes;
} allocation;

static struct {
    json_t *open[MOST_DEPTH];
    size_t depth, values;
    char *error;
    allocation *blocks;
    size_t block_count;
} call;

static asked present(const json_t *value) {
    return json_is_null(value) ? NULL : (asked)value;
}

asked ask(asked object, const char *name) {
    return present(json_object_get((const json_t *)object, name));
}

asked ask_item(asked list, size_t index) {
    return present(json_array_get((const json_t *)list, index));
}

size_t ask_count(asked list) {
    return json_array_size((const json_t *)list);
}

int64_t ask_integer(asked integer) {
    return json_integer_value((const json_t *)integer);
}

bool ask_flag(asked flag) {
    return json_is_true((const json_t *)flag);
}

const char *ask_text(asked string) {
    return json_string_value((const json_t *)string);
}

void *ask_memory(size_t count, size_t size) {
    // An empty array gets one byte, so that a sanitizer sees its first item being read.
    void *block = must_alloc(count, count ? size : 1);
    *APPEND(call.blocks, call.block_count) = (allocation){block, count * size};
    return block;
}

size_t call_memory_after(const void *address) {
    for (size_t i = 0; i < call.block_count; i++) {
        size_t offset = (uintptr_t)address - (uintptr_t)call.blocks[i].start;
        if (offset < call.blocks[i].bytes || offset == 0)
            return call.blocks[i].bytes - offset;
    }
    return SIZE_MAX;
}

void say_error(const char *cause) {
    if (call.error)
        return;
    text printable = {0};
    text_add_printable(&printable, cause, strlen(cause), 1000);
    call.error = text_take(&printable);
}

bool say_is_over(void) {
    return call.error != NULL;
}

static void say(const char *name, json_t *value) {
    if (!json_is_array(value) && !json_is_object(value) &&
        ++call.values > FORM_MOST_ANSWER_VALUES)
        say_error(FORM_ANSWER_TOO_LARGE);
    if (call.error) {
        json_decref(value);
        return;
    }
    json_t *open = call.open[call.depth];
    if (name ? json_object_set_new(open, name, value)
             : json_array_append_new(open, value))
        say_error("out of memory, or the answer's lists and objects are mixed up");
}

void say_integer(const char *name, int64_t value) {
    say(name, json_integer(value));
}

void say_flag(const char *name, bool value) {
    say(name, json_boolean(value));
}

void say_text(const char *name, const char *value) {
    json_t *string = json_string(value);
    say(name, string ? string : json_string("(not text)"));
}

void say_null(const char *name) {
    say(name, json_null());
}

static void say_container(const char *name, json_t *container) {
    if (call.depth + 1 == MOST_DEPTH)
        say_error("the answer is nested too deeply");
    say(name, container);
    if (!call.error)
        call.open[++call.depth] = container;
}

void say_list(const char *name) {
    say_container(name, json_array());
}

void say_object(const char *name) {
    say_container(name, json_object());
}

void say_end(void) {
    call.depth -= call.depth > 0;
}

json_t *call_with_json(void (*answer)(asked question), const json_t *question) {
    json_t *said = json_object();
    __typeof__(call) outer = call; // `make why` makes many calls within one
    call = (__typeof__(call)){.open[0] = said};
    answer((asked)question);
    if (call.error) {
        json_object_clear(said);
        json_object_set_new(said, "error", json_string(call.error));
    }
    for (size_t i = 0; i < call.block_count; i++)
        free(call.blocks[i].start);
    free(call.blocks);
    free(call.error);
    call = outer;
    return said;
}
