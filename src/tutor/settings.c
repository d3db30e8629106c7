#include "src/tutor/settings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "common/number.h"
#include "oracle/engine/test_plan.h"
#include "src/tutor/toolchain.h"

const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void setting_number(const char *name, uint64_t least, uint64_t most, uint64_t *number) {
    if (setting(name) && !number_read(setting(name), least, most, number))
        refuse_call("%s=%s: this must be a whole number from %" PRIu64 " to %" PRIu64
                    ".",
                    name, setting(name), least, most);
}

// Some shells leave the ~ in TO=~/x for the program to expand.
static const char *path_setting(const char *name) {
    const char *path = setting(name);
    if (!path || path[0] != '~' || (path[1] && path[1] != '/') || !setting("HOME"))
        return path;
    char *whole = must_format("%s%s", setting("HOME"), path + 1);
    setenv(name, whole, 1);
    free(whole);
    return setting(name);
}

tutor_settings settings_read(void) {
    const char *format = setting("FORMAT") ? setting("FORMAT") : "text";
    if (strcasecmp(format, "text") != 0 && strcasecmp(format, "json") != 0)
        refuse_call("FORMAT=%s: this must be text or json.", format);
    tutor_settings read = {
        .root = setting("TIEBREAK_ROOT") ? setting("TIEBREAK_ROOT") : SOURCE_FOLDER,
        .work = setting("TIEBREAK_WORK") ? setting("TIEBREAK_WORK") : "grading",
        .exercise = setting("EX"),
        .chapter = setting("CHAPTER"),
        .question = setting("CASE"),
        .cases = path_setting("CASES"),
        .from = path_setting("FROM"),
        .to = path_setting("TO"),
        .remove = setting("REMOVE"),
        .json = strcasecmp(format, "json") == 0,
        .has_seed = setting("SEED") != NULL,
    };
    setting_number("SEED", 0, UINT64_MAX, &read.seed);
    setting_number("COUNT", 1, MOST_COUNT, &read.count);
    return read;
}
