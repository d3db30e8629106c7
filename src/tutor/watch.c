// Grades on every save. It polls, which needs no notifications from the file system and
// does not care whether an editor writes in place or by rename.
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "common/colour.h"
#include "common/file.h"
#include "common/hash.h"
#include "common/process.h"
#include "src/tutor/commands.h"
#include "src/tutor/keyboard.h"
#include "src/tutor/report.h"
#include "src/tutor/suites.h"

enum { POLL_MILLISECONDS = 15, SETTLE_MILLISECONDS = 5, POLLS_BETWEEN_READS = 60 };

typedef struct {
    grader grader;
    strings files;
    json_t *seen; // for each exercise, the key at which its verdict was last shown
    uint64_t library_seen;
    bool was_broken;
    char latest[100]; // the exercise that was graded last, for the keys
} watcher;

static void pause_for(long milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

// Times may be whole seconds, so a recent file is told by its content.
static uint64_t fingerprint(const strings *files, bool read_all, uint64_t *contents) {
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < files->count; i++) {
        struct stat file = {0};
        stat(files->items[i], &file);
        text bytes = {0};
        if (read_all || labs(time(NULL) - file.st_mtime) <= 3) {
            file_read(files->items[i], &bytes);
            contents[i] = hash_bytes(HASH_START, text_string(&bytes), bytes.length);
        }
        text_free(&bytes);
        hash = hash_number(hash_number(hash, contents[i]), (uint64_t)file.st_mtime);
        hash = hash_number(hash, (uint64_t)file.st_size);
    }
    return hash;
}

// An editor may take the old file away, or empty it, before it writes the new one.
static bool mid_save(const course *course, const strings *files) {
    for (size_t i = 0; i < course->book.chapter_count && i < files->count; i++) {
        struct stat file = {0};
        if (stat(files->items[i], &file) != 0 || file.st_size == 0)
            return true;
    }
    return false;
}

static void show_rule(void) {
    char clock[16];
    strftime(clock, sizeof clock, "%H:%M:%S", localtime(&(time_t){time(NULL)}));
    text rule = {0};
    text_repeat(&rule, "─", 66);
    show("\n" FAINT "── %s %s" PLAIN "\n", clock, rule.data);
    text_free(&rule);
}

static void grade_library(watcher *self, text *out) {
    const course *course = self->grader.course;
    size_t before = out->length;
    for (size_t i = 0; i < course->book.chapter_count; i++) {
        json_t *verdicts =
            course_includes(course, i) ? suite_run(&self->grader, i, NULL) : NULL;
        for (size_t j = 0; j < json_array_size(verdicts); j++)
            if (!verdict_is(json_array_get(verdicts, j), "passed"))
                report_verdict(course, json_array_get(verdicts, j), out);
        json_decref(verdicts);
    }
    if (out->length == before)
        text_add(out, GREEN "PASS" PLAIN " the chapters' own code\n");
}

static json_int_t key_of(const watcher *self, const exercise *exercise) {
    return exercise_started(exercise)
               ? (json_int_t)(status_key(&self->grader, exercise) >> 1)
               : 0;
}

static const exercise *grade_exercises(watcher *self, bool first_round, text *out) {
    const course *course = self->grader.course;
    const exercise *chosen = course_chosen(course), *passed = NULL;
    for (size_t i = 0; i < course->book.exercise_count; i++) {
        const exercise *exercise = &course->book.exercises[i];
        if ((chosen && exercise != chosen) ||
            !course_includes(course, exercise->chapter))
            continue;
        if (key_of(self, exercise) == json_integer_at(self->seen, exercise->name))
            continue;
        json_t *verdict = course->settings.question && chosen
                              ? status_verdict_now(&self->grader, exercise)
                              : status_verdict(&self->grader, exercise);
        json_object_set_new(
            self->seen, exercise->name,
            json_integer(verdict_is(verdict, "error") ? 1 : key_of(self, exercise)));
        passed = verdict_is(verdict, "passed") && !first_round ? exercise : NULL;
        if (verdict_is(verdict, "not started"))
            text_printf(out, "%s is its starter again.\n", exercise->name);
        else if (!verdict_is(verdict, "passed") || !first_round)
            report_verdict(course, verdict, out);
        if (verdict_is(verdict, "failing") || passed || !self->latest[0])
            snprintf(self->latest, sizeof self->latest, "%s", exercise->name);
        json_decref(verdict);
    }
    return passed;
}

static void grade_changes(watcher *self, bool first_round) {
    text out = {0};
    const exercise *passed = NULL;
    bool built = grader_build_library(&self->grader, false, &out);
    if (built) {
        if (!first_round && self->library_seen != self->grader.library_key)
            grade_library(self, &out);
        self->library_seen = self->grader.library_key;
        passed = grade_exercises(self, first_round, &out);
    }
    if (built && self->was_broken && !out.length)
        text_add(&out, "The book builds again.\n");
    self->was_broken = !built;
    if (out.length) {
        show_rule();
        show("%s", out.data);
    }
    if (passed || (first_round && !out.length))
        show_next(self->grader.course, passed);
    text_free(&out);
}

// Through make, which builds what the command needs. The grader is unlocked meanwhile.
static void obey(const watcher *self, char key) {
    const char *chosen = self->grader.course->settings.exercise;
    const char *name = chosen ? chosen : self->latest;
    char *target = key == 'w' ? "why" : key == 'h' ? "hint" : NULL;
    if (!target)
        return;
    show_rule();
    char *choice = must_format("EX=%s", name);
    if (*name)
        process_run((char *[]){MAKE_PROGRAM, "-s", "--no-print-directory", target,
                               choice, NULL},
                    NULL);
    else
        show("Edit an exercise and save it first.\n");
    free(choice);
}

int tutor_watch(course *course) {
    course_read_cases(course);
    watcher self = {.seen = json_object()};
    course_chosen(course);
    course_includes(course, 0);
    for (size_t i = 0; i < course->book.chapter_count; i++)
        strings_add(&self.files, course->book.chapters[i].path);
    char *seed_path = state_path(course, "seed");
    strings_add(&self.files, seed_path);
    uint64_t *contents = must_alloc(self.files.count, sizeof *contents);
    uint64_t graded = fingerprint(&self.files, true, contents);

    course_reread(course); // a save since the first reading would be missed
    grader_open(&self.grader, course);
    grade_changes(&self, true);
    show("Watching the chapters. Save one to have it graded; Ctrl-C stops.\n%s",
         keyboard_open() ? "Keys: w for why, h for a hint, q to quit.\n" : "");
    char key = 0;
    for (unsigned polls = 1, waited = 0; !ferror(stdout) && key != 'q'; polls++) {
        grader_lock(&self.grader, false);
        obey(&self, key = keyboard_wait(POLL_MILLISECONDS));
        uint64_t now =
            fingerprint(&self.files, polls % POLLS_BETWEEN_READS == 0, contents);
        if (now == graded ||
            (mid_save(course, &self.files) && waited++ < POLLS_BETWEEN_READS))
            continue;
        pause_for(SETTLE_MILLISECONDS);
        if (fingerprint(&self.files, false, contents) != now)
            continue;
        graded = now;
        waited = 0;
        grader_lock(&self.grader, true);
        course_reread(course);
        grade_changes(&self, false);
    }
    grader_close(&self.grader);
    json_decref(self.seen);
    strings_free(&self.files);
    free(contents);
    free(seed_path);
    return key != 'q';
}
