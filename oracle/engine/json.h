// Small things that the engine and its users do with JSON.
#ifndef ORACLE_ENGINE_JSON_H
#define ORACLE_ENGINE_JSON_H

#include <jansson.h>
#include <stdbool.h>

// Sets a field to a string, which may hold any bytes; NULL or "" gives null.
void json_set_text(json_t *object, const char *name, const char *string);
// A path is as for value_at(). These give NULL, 0 and false where there is no such
// value.
const char *json_text_at(const json_t *root, const char *path);
long long json_integer_at(const json_t *root, const char *path);
bool json_text_is(const json_t *root, const char *path, const char *string);
// NULL also for a null.
json_t *json_at(const json_t *root, const char *path);
size_t json_count_values(const json_t *value);

#endif
