// How an adapter or an exercise's harness reads its question and gives its answer.
// There is no JSON here: the programs implement these functions with jansson and the
// book's figures in JavaScript, so that all of them run the same calls.
#ifndef ADAPTERS_CALL_H
#define ADAPTERS_CALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A part of a question that form_read() has accepted, so reading it cannot fail.
// NULL stands for an absent field or a null item.
typedef const struct asked_value *asked;

asked ask(asked object, const char *name);
asked ask_item(asked list, size_t index);
size_t ask_count(asked list); // 0 for NULL
int64_t ask_integer(asked integer);
bool ask_flag(asked flag);
// A word or a fraction, valid until the answer is complete.
const char *ask_text(asked string);

// Zeroed memory of exactly this size, freed when the answer is complete. Never NULL.
void *ask_memory(size_t count, size_t size);

// Each adds a field to the open object, which is at first the answer itself, or, with
// NULL for `name`, an item to the open list.
void say_integer(const char *name, int64_t value);
void say_flag(const char *name, bool value);
void say_text(const char *name, const char *value);
void say_null(const char *name);
void say_list(const char *name);
void say_object(const char *name);
void say_end(void); // closes the last list or object

// Refuses the question, whatever was said before or is said after.
void say_error(const char *cause);
// True once the answer is refused or too large to print, so that long work may stop.
bool say_is_over(void);

// For harness_rule() alone. From now on the exercise's file may run at most this many
// basic blocks; one more breaks the rule, which is explained in these words.
void limit_steps(uint64_t most, const char *rule);
// For a harness_rule() that makes many calls, so that each has as long as a case has.
void restart_clock(void);

static inline int32_t ask_int32(asked object, const char *name) {
    return (int32_t)ask_integer(ask(object, name));
}

static inline int32_t ask_int32_item(asked list, size_t index) {
    return (int32_t)ask_integer(ask_item(list, index));
}

#endif
