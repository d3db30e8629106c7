#include "src/tutor/course.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/file.h"
#include "common/number.h"
#include "oracle/engine/test_plan.h"
#include "src/book/splice.h"

PRINTF_LIKE(3, 0)
static char *path_under(const char *folder, const char *prefix, const char *format,
                        va_list arguments) {
    text name = {0};
    text_add(&name, prefix);
    text_vprintf(&name, format, arguments);
    char *path = path_join(folder, name.data);
    text_free(&name);
    return path;
}

char *state_path(const course *course, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *path = path_under(course->root, ".tiebreak/", format, arguments);
    va_end(arguments);
    return path;
}

char *work_path(const course *course, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *path = path_under(course->work, "", format, arguments);
    va_end(arguments);
    return path;
}

void must_write(const char *path, const text *content) {
    if (!file_write(path, text_string(content), content->length))
        die("%s: cannot write: %s", path, strerror(errno));
}

// The file holds the seed and, if `make regen` was given one, a count.
static void read_cases_choice(course *course) {
    char *path = state_path(course, "seed");
    text kept = {0};
    strings words = {0};
    uint64_t seed = DEFAULT_SEED, count = 0;
    file_read(path, &kept);
    strings_split(&words, text_string(&kept), " \t\r\n\xEF\xBB\xBF");
    if (words.count > 2 ||
        (words.count > 0 && !number_read(words.items[0], 0, UINT64_MAX, &seed)) ||
        (words.count > 1 && !number_read(words.items[1], 1, MOST_COUNT, &count))) {
        seed = DEFAULT_SEED;
        count = 0;
        fprintf(stderr,
                "%s:1: this is not a seed, so it is ignored; make regen "
                "writes a new one.\n",
                path);
    }
    const tutor_settings *settings = &course->settings;
    course->seed = settings->has_seed ? settings->seed : seed;
    course->count = (size_t)(settings->count ? settings->count : count);
    course->usual_cases =
        course->seed == seed && course->count == count && !settings->cases;
    strings_free(&words);
    text_free(&kept);
    free(path);
}

void course_reread(course *course) {
    char *folder = path_join(course->root, "chapters");
    book_free(&course->book);
    book_read(&course->book, folder);
    read_cases_choice(course);
    free(folder);
}

void course_open(course *opened, tutor_settings settings) {
    *opened = (course){settings, .root = settings.root, .work = settings.work};
    course_reread(opened);
}

void course_read_cases(course *course) {
    const char *path = course->settings.cases;
    if (!path)
        return;
    const exercise *chosen = course_chosen(course);
    text cause = {0};
    const op *op =
        chosen ? op_find(block_attribute(chosen->harness, "op"), &cause) : NULL;
    if (!case_file_open(&course->extra, path, op, &cause))
        refuse_call("%s", cause.data);
    if (!course->extra.count)
        refuse_call("CASES=%s: there are no questions in this file.", path);
}

void course_close(course *course) {
    book_free(&course->book);
    case_file_close(&course->extra);
}

const exercise *course_chosen(const course *course) {
    const char *name = course->settings.exercise;
    strings names = {0};
    for (size_t i = 0; name && i < course->book.exercise_count; i++)
        if (strcasecmp(course->book.exercises[i].name, name) == 0)
            return &course->book.exercises[i];
    if (!name)
        return NULL;
    for (size_t i = 0; i < course->book.exercise_count; i++)
        strings_add(&names, course->book.exercises[i].name);
    text advice = {0};
    strings_suggest(&names, name, &advice);
    refuse_call("%sEX=%s: there is no such exercise; %s",
                text_string(&course->book.errors), name, advice.data);
}

const exercise *course_must_choose(const course *course, const char *target) {
    const exercise *chosen = course_chosen(course);
    if (!chosen)
        refuse_call(
            "Say which exercise: make %s EX=NAME. (make progress names the next.)",
            target);
    return chosen;
}

static const char *title_of(const document *chapter) {
    return chapter->stem + strspn(chapter->stem, "0123456789-");
}

// "3", "03", "03-closest-point", "closest-point" and the file's path all name one.
static bool names_chapter(const char *name, const document *chapter) {
    const char *title = title_of(chapter);
    uint64_t number = 0;
    if (number_read(name, 0, 9999, &number))
        return number == strtoull(chapter->stem, NULL, 10);
    const char *slash = strrchr(name, '/');
    name = slash ? slash + 1 : name;
    size_t length = strlen(chapter->stem);
    return strcasecmp(name, title) == 0 ||
           (strncasecmp(name, chapter->stem, length) == 0 &&
            (!name[length] || strcmp(name + length, ".md") == 0));
}

bool course_includes(const course *course, size_t chapter) {
    const char *name = course->settings.chapter;
    if (!name)
        return true;
    for (size_t i = 0; i < course->book.chapter_count; i++)
        if (names_chapter(name, &course->book.chapters[i]))
            return i == chapter;
    strings stems = {0};
    for (size_t i = 0; i < course->book.chapter_count; i++)
        strings_add(&stems, isdigit((unsigned char)*name)
                                ? course->book.chapters[i].stem
                                : title_of(&course->book.chapters[i]));
    text advice = {0};
    strings_suggest(&stems, name, &advice);
    refuse_call("CHAPTER=%s: there is no such chapter; %s", name, advice.data);
}

char *exercise_place(const course *course, const exercise *exercise) {
    const document *chapter = &course->book.chapters[exercise->chapter];
    int line = splice_find(chapter, exercise->name).first;
    return must_format("%s:%d", chapter->path, line ? line : 1);
}

void course_add_case_settings(const course *course, text *out) {
    text_printf(out, " SEED=%" PRIu64, course->seed);
    if (course->count)
        text_printf(out, " COUNT=%zu", course->count);
    if (course->settings.cases) {
        text_add(out, " CASES=");
        text_add_shell_word(out, course->settings.cases);
    }
}
