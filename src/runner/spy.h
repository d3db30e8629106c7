// Records the calls that a harness makes of the learner's functions. The tutor writes
// the wrappers that use this: see src/tutor/spy_source.c.
#ifndef RUNNER_SPY_H
#define RUNNER_SPY_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SPY_BOOL,
    SPY_CHAR,
    SPY_REAL,
    SPY_SIGNED,
    SPY_UNSIGNED,
    SPY_ENUM,
    SPY_STRUCT,
} spy_kind;

#define SPY_KIND_OF(type)                                                              \
    _Generic((type)0, bool                                                             \
             : SPY_BOOL, char                                                          \
             : SPY_CHAR, float                                                         \
             : SPY_REAL, double                                                        \
             : SPY_REAL, long double                                                   \
             : SPY_REAL, default                                                       \
             : (type)-1 > 0 ? SPY_UNSIGNED : SPY_SIGNED)

typedef struct spy_type spy_type;

// A struct's field, or an enum's constant with its value as `offset`.
typedef struct {
    const char *name; // NULL ends a table
    const spy_type *type;
    size_t offset, size;
} spy_member;

struct spy_type {
    const char *name;
    spy_kind kind;
    size_t size;
    const spy_member *members;
    void (*canonical)(void *value); // rewrites it so that equal values look the same
};

typedef enum { SPY_VALUE, SPY_INPUT, SPY_OUTPUT, SPY_STATE, SPY_UNSEEN } spy_role;

typedef struct {
    const char *name;
    spy_role role;
    const spy_type *type;
    const void *address;
    size_t most; // items, where the signature says; otherwise SIZE_MAX
} spy_argument;

// The first `skipped` calls are counted, and not recorded.
void spy_begin(long skipped);
long spy_call_count(void);

void spy_enter(const char *function, const spy_argument *arguments, size_t count);
// `type` is NULL for a function with no result.
void spy_leave(const spy_argument *arguments, size_t count, const spy_type *type,
               const void *result);

#endif
