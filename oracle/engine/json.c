#include "oracle/engine/json.h"

#include <string.h>

#include "oracle/core/compare.h"

void json_set_text(json_t *object, const char *name, const char *string) {
    text printable = {0};
    if (string)
        text_add_printable(&printable, string, strlen(string), SIZE_MAX);
    json_object_set_new(object, name,
                        printable.length ? json_string(printable.data) : json_null());
    text_free(&printable);
}

json_t *json_at(const json_t *root, const char *path) {
    const json_t *found = value_at(root, path);
    return json_is_null(found) ? NULL : (json_t *)found;
}

const char *json_text_at(const json_t *root, const char *path) {
    return json_string_value(value_at(root, path));
}

long long json_integer_at(const json_t *root, const char *path) {
    return json_integer_value(value_at(root, path));
}

bool json_text_is(const json_t *root, const char *path, const char *string) {
    const char *found = json_text_at(root, path);
    return found && strcmp(found, string) == 0;
}

size_t json_count_values(const json_t *value) {
    size_t count = 1;
    for (size_t i = 0; i < json_array_size(value); i++)
        count += json_count_values(json_array_get(value, i));
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part) count += json_count_values(part);
    return count;
}
