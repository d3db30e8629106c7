#include "src/tutor/spy_source.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const exercise *exercise;
    const declarations *library;
    declarations starter;
    strings described; // types, each of which has the table spy_type_INDEX
    text tables;
} writer;

bool harness_calls(const exercise *exercise, const declaration *function) {
    const char *harness = exercise->harness->body;
    return function->kind == DECLARED_FUNCTION && !function->is_static &&
           line_has_word((line){harness, strlen(harness)}, function->self.name);
}

bool exercise_has_function(const exercise *exercise) {
    declarations starter = {0};
    declarations_read(&starter, exercise->starter->body);
    bool found = false;
    for (size_t i = 0; i < starter.count; i++)
        found |= harness_calls(exercise, &starter.items[i]);
    declarations_free(&starter);
    return found;
}

static const declaration *find_type(const writer *job, const char *type) {
    const declaration *found = declarations_find(&job->starter, type);
    return found ? found : declarations_find(job->library, type);
}

static bool can_describe(const writer *job, const variable *one, int most_stars) {
    const declaration *named = find_type(job, one->type);
    bool hidden = named && named->kind == DECLARED_OTHER &&
                  (named->self.stars || named->self.length ||
                   string_starts(named->self.type, "struct"));
    return one->stars <= most_stars && !hidden && strcmp(one->type, "void") != 0 &&
           !string_starts(one->type, "struct");
}

static size_t describe(writer *job, const char *type);

static void add_members(writer *job, const declaration *type, text *out) {
    const char *name = type->self.name;
    for (const variable *at = type->members; at != type->members + type->count; at++) {
        if (type->kind == DECLARED_ENUM)
            text_printf(out, "{\"%s\", 0, (size_t)%s}, ", at->name, at->name);
        else if (can_describe(job, at, 0))
            text_printf(
                out, "{\"%s\", &spy_type_%zu, offsetof(%s, %s), sizeof((%s *)0)->%s}, ",
                at->name, describe(job, at->type), name, at->name, name, at->name);
        else
            text_printf(out, "{\"%s\"}, ", at->name);
    }
}

// The number of a type's table, which is written if it is new.
static size_t describe(writer *job, const char *type) {
    for (size_t i = 0; i < job->described.count; i++)
        if (strcmp(job->described.items[i], type) == 0)
            return i;
    size_t index = job->described.count;
    strings_add(&job->described, type);
    const declaration *named = find_type(job, type);
    text members = {0}, *out = &job->tables;
    if (named && named->kind != DECLARED_OTHER)
        add_members(job, named, &members);
    const char *word = strchr(type, ' ') ? "" : type;
    text_printf(out,
                "static void spy_canonical_%zu(void *value) {\n#ifdef CANONICAL_%s\n"
                "*(%s *)value = CANONICAL_%s(*(%s *)value);\n#endif\n}\n",
                index, word, type, word, type);
    text_printf(out, "static const spy_member spy_members_%zu[] = {%s{0}};\n", index,
                text_string(&members));
    text_printf(out, "static const spy_type spy_type_%zu = {\"%s\", ", index, type);
    if (members.length)
        text_add(out, named->kind == DECLARED_ENUM ? "SPY_ENUM" : "SPY_STRUCT");
    else
        text_printf(out, "SPY_KIND_OF(%s)", type);
    text_printf(out, ", sizeof(%s), spy_members_%zu, spy_canonical_%zu};\n", type,
                index, index);
    text_free(&members);
    return index;
}

// `next` is the parameter after it, or NULL.
static void add_argument(writer *job, const variable *one, const variable *next,
                         text *out) {
    const char *state = block_attribute(job->exercise->harness, "state");
    if (state && string_lists(state, one->type) && one->stars)
        text_printf(out, "{\"%s\", SPY_STATE, 0, %s}, ", one->name, one->name);
    else if ((state && string_lists(state, one->type)) || !can_describe(job, one, 1))
        text_printf(out, "{\"%s\", SPY_UNSEEN}, ", one->name);
    else if (!one->stars && !one->length)
        text_printf(out, "{\"%s\", SPY_VALUE, &spy_type_%zu, &%s}, ", one->name,
                    describe(job, one->type), one->name);
    else
        text_printf(out, "{\"%s\", %s, &spy_type_%zu, %s, %s}, ", one->name,
                    one->is_const ? "SPY_INPUT" : "SPY_OUTPUT",
                    describe(job, one->type), one->name,
                    one->length && strcmp(one->length, "0") != 0 ? one->length
                    : next && !strcmp(next->name, "count") && !next->stars
                        ? "count"
                        : "SIZE_MAX");
}

static void add_heading(const declaration *function, text *out) {
    const variable *self = &function->self;
    text_printf(out, "static %s%s %.*sspy_%s%s", self->is_const ? "const " : "",
                self->type, self->stars, "***", self->name, function->parameters);
}

static void add_wrapper(writer *job, const declaration *function, text *out) {
    const variable *self = &function->self;
    size_t count = function->count;
    text names = {0};
    text_printf(out, "#undef %s\n", self->name);
    add_heading(function, out);
    text_add(out, " {\nconst spy_argument spy_arguments[] = {");
    for (size_t i = 0; i < count; i++) {
        const variable *one = &function->members[i];
        add_argument(job, one, i + 1 < count ? one + 1 : NULL, out);
        text_printf(&names, "%s%s", i ? ", " : "", one->name);
    }
    bool is_void = strcmp(self->type, "void") == 0 && !self->stars;
    text_printf(out, "{0}};\nspy_enter(\"%s\", spy_arguments, %zu);\n%s%s(%s);\n",
                self->name, count,
                is_void ? "" : "__auto_type spy_given = ", self->name,
                text_string(&names));
    if (can_describe(job, self, 0))
        text_printf(
            out, "spy_leave(spy_arguments, %zu, &spy_type_%zu, &(%s[]){spy_given});\n",
            count, describe(job, self->type), self->type);
    else
        text_printf(out, "spy_leave(spy_arguments, %zu, 0, 0);\n", count);
    text_add(out, is_void ? "}\n" : "return spy_given;\n}\n");
    text_free(&names);
}

// The wrappers come last, so that they can use the harness's CANONICAL_ macros.
void spy_harness(const grader *grader, const exercise *exercise, text *out) {
    writer job = {exercise, .library = &grader->library};
    declarations_read(&job.starter, exercise->starter->body);
    text wrappers = {0};
    for (size_t i = 0; i < job.starter.count; i++) {
        const declaration *function = &job.starter.items[i];
        if (!harness_calls(exercise, function))
            continue;
        add_heading(function, out);
        text_printf(out, ";\n#define %s(...) spy_%s(__VA_ARGS__)\n",
                    function->self.name, function->self.name);
        add_wrapper(&job, function, &wrappers);
    }
    exercise_harness(exercise, out);
    text_printf(out, "#line 1 \"spy\"\n#include \"src/runner/spy.h\"\n%s%s",
                text_string(&job.tables), text_string(&wrappers));
    text_free(&wrappers);
    text_free(&job.tables);
    strings_free(&job.described);
    declarations_free(&job.starter);
}
