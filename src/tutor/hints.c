#include "src/tutor/hints.h"

#include <stdlib.h>
#include <string.h>

#include "common/file.h"

static bool class_fails(const json_t *class) {
    return json_integer_at(class, "passed") < json_integer_at(class, "asked");
}

static bool is_half_right(const json_t *verdict) {
    const json_t *classes = json_at(verdict, "classes");
    size_t failing = 0;
    for (size_t i = 0; i < json_array_size(classes); i++)
        failing += class_fails(json_array_get(classes, i));
    return 2 * failing <= json_array_size(classes);
}

// Whether a class of this name fails, a fault is of this kind, or this is the mistake.
static bool verdict_has(const json_t *verdict, const char *word) {
    const json_t *classes = json_at(verdict, "classes");
    bool found = json_text_is(verdict, "mistake", word) ||
                 json_text_is(verdict, "case.fault.kind", word) ||
                 json_text_is(verdict, "case.class", word) ||
                 (json_at(verdict, "rule") && strcmp(word, "rule") == 0);
    for (size_t i = 0; i < json_array_size(classes); i++) {
        const json_t *class = json_array_get(classes, i);
        found |= json_text_is(class, "fault", word) ||
                 (json_text_is(class, "name", word) && class_fails(class));
    }
    return found;
}

static bool names_any(const char *conditions, const json_t *verdict) {
    strings words = {0};
    strings_split(&words, conditions, ",");
    bool holds = false;
    for (size_t i = 0; i < words.count; i++)
        holds |= verdict_has(verdict, words.items[i] + strspn(words.items[i], " "));
    strings_free(&words);
    return holds;
}

static bool applies(const char *conditions, const json_t *verdict) {
    return !*conditions || !json_array_size(json_at(verdict, "classes")) ||
           names_any(conditions, verdict);
}

static void describe_failure(const json_t *verdict, text *out) {
    const char *fault = json_text_at(verdict, "case.fault.kind");
    if (json_at(verdict, "rule"))
        text_add(out, json_text_at(verdict, "rule.message"));
    else if (json_at(verdict, "mistake"))
        text_printf(out, "Your code behaves like a known mistake: %s.",
                    json_text_at(verdict, "mistake_title"));
    else if (fault && json_at(verdict, "case.fault.line"))
        text_printf(out, "Your code stops at line %lld (%s), so begin there.",
                    json_integer_at(verdict, "case.fault.line"), fault);
    else if (json_at(verdict, "pattern"))
        text_add(out, json_text_at(verdict, "pattern"));
    else if (json_at(verdict, "summary"))
        text_printf(out, "Where you are: %s", json_text_at(verdict, "summary"));
}

// Counts one more request, and gives how many hints are now to be shown.
static size_t count_request(const course *course, const exercise *exercise,
                            size_t total, json_t *help) {
    char *path = state_path(course, "hints/%s", exercise->name);
    text kept = {0};
    file_read(path, &kept);
    size_t seen = strtoul(text_string(&kept), NULL, 10);
    json_object_set_new(help, "spent", json_boolean(seen >= total));
    if (seen < total) {
        text_cut(&kept, 0);
        text_printf(&kept, "%zu\n", ++seen);
        must_write(path, &kept);
    }
    text_free(&kept);
    free(path);
    return seen < total ? seen : total;
}

json_t *hints_next(const course *course, const exercise *exercise,
                   const json_t *verdict) {
    text state = {0};
    json_t *help = json_object(), *hints = json_array(), *indices = json_array();
    if (verdict_is(verdict, "passed"))
        text_add(&state, "Your code passes, so you need no hint.");
    else if (json_at(verdict, "error.message"))
        text_printf(&state,
                    "Your code does not compile yet, so mend that first. The "
                    "compiler says: %s",
                    json_text_at(verdict, "error.message"));
    else if (verdict_is(verdict, "failing"))
        describe_failure(verdict, &state);
    // Whoever has a named mistake, or is half right, is past the hints for a blank
    // page.
    json_t *mistake_alone = json_pack("{sO?}", "mistake", json_at(verdict, "mistake"));
    size_t named = 0, aimed = 0;
    for (size_t i = 0; i < exercise->hints.count && !verdict_is(verdict, "passed");
         i++) {
        const char *conditions = exercise->hint_conditions.items[i];
        if (!applies(conditions, verdict))
            continue;
        size_t place = json_array_size(indices);
        if (names_any(conditions, mistake_alone))
            place = named++;
        else if (is_half_right(verdict) && names_any(conditions, verdict))
            place = named + aimed++;
        json_array_insert_new(indices, place, json_integer((json_int_t)i));
    }
    json_decref(mistake_alone);
    size_t total = json_array_size(indices),
           shown = count_request(course, exercise, total, help);
    if (total < exercise->hints.count && total)
        text_add(&state, " Some hints do not apply to your code, and are left out.");
    while (json_array_size(indices) > shown)
        json_array_remove(indices, shown);
    for (size_t i = 0; i < shown; i++)
        json_array_append_new(
            hints,
            json_string(
                exercise->hints.items[json_integer_value(json_array_get(indices, i))]));
    json_object_set_new(help, "indices", indices);
    json_set_text(help, "state", state.data);
    json_object_set_new(help, "hints", hints);
    json_object_set_new(help, "total", json_integer((json_int_t)total));
    text_free(&state);
    return help;
}

// Only a convenience, so a folder that cannot be written is no error.
void hints_keep_edit(const course *course, const exercise *exercise, const char *edit) {
    char *path = work_path(course, "edits/%s", exercise->name);
    char *kept = must_format("%d\n%s```%s", exercise->attempt->line,
                             exercise->attempt->body, edit);
    file_update(path, kept, strlen(kept));
    free(kept);
    free(path);
}

bool hints_recall_edit(const course *course, const exercise *exercise, text *out) {
    if (!exercise->attempt)
        return false;
    char *path = work_path(course, "edits/%s", exercise->name);
    char *key =
        must_format("%d\n%s```", exercise->attempt->line, exercise->attempt->body);
    text kept = {0};
    bool current = file_read(path, &kept) && string_starts(text_string(&kept), key);
    if (current)
        text_add(out, kept.data + strlen(key));
    text_free(&kept);
    free(key);
    free(path);
    return current;
}
