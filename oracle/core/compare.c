#include "oracle/core/compare.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/strings.h"

static const char *skip_indices(const char *path) {
    while (isdigit((unsigned char)*path)) {
        path += strcspn(path, ".");
        path += *path == '.';
    }
    return path;
}

// Whether one of the two leads to the other, the path's indices aside.
static bool on_one_branch(const char *field, const char *path) {
    while (*field && *field != ',' && *(path = skip_indices(path))) {
        size_t length = strcspn(field, ".,");
        if (length != strcspn(path, ".") || strncmp(field, path, length) != 0)
            return false;
        field += length + (field[length] == '.');
        path += length + (path[length] == '.');
    }
    return true;
}

bool rules_count(const rules *rules, const char *path) {
    for (const char *field = rules->fields; field && *field;) {
        if (on_one_branch(field, path))
            return true;
        field += strcspn(field, ",");
        field += *field == ',';
    }
    return !rules->fields;
}

bool compare_numbers(exact expected, exact actual, const rules *rules) {
    if (!expected || !actual)
        return false;
    if (!rules->tolerance)
        return q_equal(expected, actual);
    exact allowed = q_mul(rules->tolerance, q_max(q_int(1), q_abs(expected)));
    return q_at_most(q_abs(q_sub(expected, actual)), allowed);
}

static bool same_scalar(const json_t *expected, const json_t *actual,
                        const rules *rules) {
    if (json_equal(expected, actual))
        return true;
    if (!rules->any_spelling)
        return false;
    size_t mark = exact_mark();
    exact wanted = q_read(expected), given = q_read(actual);
    // An integer is an index, a count or a coordinate, where near is not enough.
    bool same = json_is_integer(expected) ? given && q_equal(wanted, given)
                                          : compare_numbers(wanted, given, rules);
    exact_release(mark);
    return same;
}

// On a difference, `path` is left pointing at it.
static bool same(const json_t *expected, const json_t *actual, const rules *rules,
                 text *path) {
    size_t length = path->length;
    if (!rules_count(rules, text_string(path)) || json_equal(expected, actual))
        return true;
    if (json_is_object(expected) && json_is_object(actual)) {
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach((json_t *)expected, name, value) {
            text_add(path, length ? "." : "");
            text_add(path, name);
            if (!same(value, json_object_get(actual, name), rules, path))
                return false;
            text_cut(path, length);
        }
        return true;
    }
    if (!json_is_array(expected) || !json_is_array(actual))
        return same_scalar(expected, actual, rules);
    for (size_t i = 0; i < json_array_size(expected) && i < json_array_size(actual);
         i++) {
        text_printf(path, "%s%zu", length ? "." : "", i);
        if (!same(json_array_get(expected, i), json_array_get(actual, i), rules, path))
            return false;
        text_cut(path, length);
    }
    return json_array_size(expected) == json_array_size(actual);
}

bool compare_within(const json_t *expected, const json_t *actual, const rules *rules,
                    const char *within, text *place) {
    const json_t *part = value_at(expected, within);
    text path = {0};
    text_add(&path, within);
    bool equal = !part || same(part, value_at(actual, within), rules, &path);
    if (!equal && place)
        text_add(place, path.data);
    text_free(&path);
    return equal;
}

bool compare_fields(const json_t *expected, const json_t *actual, const rules *rules) {
    return compare_within(expected, actual, rules, "", NULL);
}

static json_t *keep(const rules *rules, const json_t *value, const char *path) {
    if (!json_is_object(value) && !json_is_array(value))
        return json_deep_copy(value);
    json_t *kept = json_is_array(value) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(value); i++)
        json_array_append_new(kept, keep(rules, json_array_get(value, i), path));
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)value, name, part) {
        char *inner = must_format("%s%s%s", path, *path ? "." : "", name);
        if (rules_count(rules, inner))
            json_object_set_new(kept, name, keep(rules, part, inner));
        free(inner);
    }
    return kept;
}

json_t *rules_keep(const rules *rules, const json_t *answer) {
    return keep(rules, answer, "");
}

const json_t *value_at(const json_t *root, const char *path) {
    strings steps = {0};
    strings_split(&steps, path, ".");
    for (size_t i = 0; i < steps.count; i++)
        root = json_is_array(root) && isdigit((unsigned char)steps.items[i][0])
                   ? json_array_get(root, strtoul(steps.items[i], NULL, 10))
                   : json_object_get(root, steps.items[i]);
    strings_free(&steps);
    return root;
}
