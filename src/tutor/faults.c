// What a fault means, and where in the book it happened.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/process.h"
#include "src/tutor/runner_client.h"

enum { DEEP_RECURSION = 12, LOOKS_BACK = 10, LOOK_BYTES = 3 };

static const char *const stories[][2] = {
    {"overflow",
     "A number overflowed: the true result does not fit its type. The type of "
     "a calculation comes from its operands, not from where the result goes."},
    {"division by zero", "The code divided by zero (% divides too)."},
    {"null pointer", "The code used a null pointer."},
    {"bad access", "The code touched memory that is not its own: past either end of an "
                   "array, or after it was freed."},
    {"stack overflow", "The code used too much stack: a function calls itself without "
                       "end or thousands of calls deep, or a local array is huge."},
    {"hang",
     "The code was still running here after half a second of processor time, so "
     "it was stopped. Look for a loop that never ends, or that takes a step for "
     "every unit of a huge number."},
    {"wait", "The code was still waiting for something after ten seconds, so it was "
             "stopped."},
    {"runaway allocation",
     "The code kept asking for memory, or asked for more than 256 "
     "MB at once, so it was stopped."},
    {"leak", "Memory leaked: a block allocated here was never freed."},
    {"exit", "The code called exit(), which ends the whole program. Return the answer "
             "instead."},
    {"abort", "The code aborted: an assert() failed, or it called abort()."},
    {"undefined behaviour", "The code did something that C leaves undefined."},
    {"unloadable",
     "The code compiled but cannot be loaded. Does it call a function that "
     "is declared and never defined?"},
    {"shift",
     "A shift went wrong. C leaves it undefined when the count is negative or "
     "as large as the type's width, when a negative number is shifted left, and "
     "when a bit is shifted into a signed number's sign."},
    {"conversion",
     "A floating-point value was converted to an integer type that cannot "
     "hold it: it is too large, or infinite, or not a number (NaN)."},
    {"dangling pointer",
     "The code used a pointer to a local variable that had ended: its "
     "function had returned, or its block was over."},
    {"bad free", "The code freed a block twice, or freed what malloc never gave it."},
    {"unset value", "The code read a bool that was never given a value."},
    {"no return",
     "The function ended here without returning a value, so its result would be "
     "whatever was lying about. Every path through it must return one."},
    {"array length", "The code made a local array whose length is 0 or less."},
    {"slow",
     "No one case took half a second, but together they took ten seconds too "
     "long, so the code was stopped. This case is only the one that it had reached. "
     "Look for a loop that takes a step for every unit of a large number."},
    {"machine", "The process that runs it was killed, or ran out of memory."},
    {"crash", "The code crashed."},
};

char *fault_story(const char *kind, const char *detail) {
    if (strcmp(kind, "rule") == 0)
        return must_copy(detail);
    size_t i = 0;
    while (i + 1 < COUNT_OF(stories) && strcmp(stories[i][0], kind) != 0)
        i++;
    text story = {0};
    text_add(&story, stories[i][1]);
    // An address differs from run to run, and tells a learner nothing. Nor does the
    // way in which a missing return is caught.
    if (*detail && !strstr(detail, "0x") && strcmp(kind, "no return") != 0 &&
        strcasecmp(detail, kind) != 0) {
        const char *symbol = strstr(detail, "undefined symbol");
        detail = symbol ? symbol : detail;
        text_add(&story, "\n\n    ");
        text_add_printable(&story, detail, strcspn(detail, "\n"), 300);
    }
    return text_take(&story);
}

// addr2line gives whole paths, and the learner knows the chapters by shorter ones.
static char *chapter_place(const book *book, const char *found) {
    for (size_t i = 0; i < book->chapter_count; i++) {
        char *name = must_format("chapters/%s.md:", book->chapters[i].stem);
        const char *at = strstr(found, name);
        long line = at ? strtol(at + strlen(name), NULL, 10) : 0;
        free(name);
        if (line > 0)
            return must_format("%s:%ld", book->chapters[i].path, line);
    }
    return NULL;
}

static bool has_line(const char *place) {
    const char *colon = strrchr(place, ':');
    return colon && strtol(colon + 1, NULL, 10) > 0;
}

// clang gives no line to the checks that a sanitizer adds, and a timer can stop the
// code in one. So each frame takes the first line that is found at it or just before
// it.
static strings places_of(const char *module, char letter, const char *frames) {
    strings command = {0}, offsets = {0}, looks = {0}, places = {0};
    strings_add(&command, ADDR2LINE);
    strings_add(&command, "-e");
    strings_add(&command, module);
    strings_split(&offsets, frames, " ");
    for (size_t i = 0; i < offsets.count; i++) {
        unsigned long offset = strtoul(offsets.items[i] + 1, NULL, 16);
        for (size_t k = 0; offsets.items[i][0] == letter && k < LOOKS_BACK; k++)
            strings_addf(&command, "%lx", offset - k * LOOK_BYTES);
    }
    text output = {0};
    if (command.count > 3 && process_run(command.items, &output) == 0)
        strings_split(&looks, text_string(&output), "\n");
    for (size_t i = 0; i + LOOKS_BACK <= looks.count; i += LOOKS_BACK) {
        size_t k = 0;
        while (k + 1 < LOOKS_BACK && !has_line(looks.items[i + k]))
            k++;
        strings_add(&places, looks.items[i + k]);
    }
    text_free(&output);
    strings_free(&command);
    strings_free(&offsets);
    strings_free(&looks);
    return places;
}

static char *place_in(const runner_client *self, const char *module, char letter,
                      const char *frames) {
    strings places = places_of(module, letter, frames);
    // The innermost, unless another repeats: that is a call which recurses.
    char *place = NULL;
    for (size_t i = 0, most = 0; i < places.count; i++) {
        size_t repeats = 0;
        for (size_t j = 0; j < places.count; j++)
            repeats += strcmp(places.items[i], places.items[j]) == 0;
        char *found = chapter_place(&self->grader->course->book, places.items[i]);
        bool better = found && (!place || (repeats > most && repeats > DEEP_RECURSION));
        free(better ? place : found);
        place = better ? found : place;
        most = better ? repeats : most;
    }
    strings_free(&places);
    return place;
}

// In an exercise, the learner's own line matters even when the library is what crashed.
char *fault_place(const runner_client *self, const char *frames) {
    if (*self->unit)
        return place_in(self, self->unit, 'u', frames);
    char *library = work_path(self->grader->course, "library.so");
    char *place = place_in(self, library, 'l', frames);
    free(library);
    return place;
}
