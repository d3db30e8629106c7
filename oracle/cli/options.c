#include "oracle/cli/options.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/command.h"
#include "common/number.h"

static void check_known(const char *name, const char *known) {
    if (string_lists(known, name))
        return;
    strings bare = {0}, names = {0};
    strings_split(&bare, known, ",");
    for (size_t i = 0; i < bare.count; i++)
        strings_addf(&names, "--%s", bare.items[i]);
    text advice = {0};
    strings_suggest(&names, must_format("--%s", name), &advice);
    wrong_call("unknown option --%s; %s", name, advice.data);
}

static void store(options *given, const char *name, const char *value) {
    const char *earlier = option_text(given, name);
    if (earlier && !string_lists("class,skip-class,fields", name))
        wrong_call("--%s is given twice", name);
    json_t *joined =
        json_sprintf("%s%s%s", earlier ? earlier : "", earlier ? "," : "", value);
    if (!*value || json_object_set_new(given->values, name, joined) != 0)
        wrong_call("--%s needs a value", name);
}

options options_read(int count, char **arguments, const char *known) {
    options given = {json_object(), arguments};
    char **end = arguments + count;
    while (given.rest < end && string_starts(*given.rest, "--")) {
        const char *word = *given.rest++ + 2;
        if (!*word)
            break;
        char *name = must_copy_part(word, strcspn(word, "="));
        check_known(name, known);
        if (word[strlen(name)] == '=')
            store(&given, name, word + strlen(name) + 1);
        else
            store(&given, name, given.rest < end && **given.rest ? *given.rest++ : "");
        free(name);
    }
    return given;
}

const char *option_text(const options *given, const char *name) {
    return json_string_value(json_object_get(given->values, name));
}

uint64_t option_number(const options *given, const char *name, uint64_t least,
                       uint64_t most, uint64_t otherwise) {
    const char *typed = option_text(given, name);
    if (typed && !number_read(typed, least, most, &otherwise))
        wrong_call("--%s must be a whole number from %" PRIu64 " to %" PRIu64
                   ", not \"%s\"",
                   name, least, most, typed);
    return otherwise;
}

bool option_is(const options *given, const char *name, const char *usual,
               const char *other) {
    const char *typed = option_text(given, name);
    if (typed && strcasecmp(typed, usual) != 0 && strcasecmp(typed, other) != 0)
        wrong_call("--%s must be %s or %s, not \"%s\"", name, usual, other, typed);
    return typed && strcasecmp(typed, other) == 0;
}

const op *option_op(const options *given) {
    const char *name = option_text(given, "op");
    text cause = {0};
    const op *found = name ? op_find(name, &cause) : NULL;
    if (name && !found)
        wrong_call("--%s", cause.data);
    return found;
}

test_plan option_exam(const options *given, const op *op) {
    return (test_plan){
        .op = op,
        .seed = option_number(given, "seed", 0, UINT64_MAX, DEFAULT_SEED),
        .count = (size_t)option_number(given, "count", 1, MOST_COUNT, 0),
        .limit =
            (int64_t)option_number(given, "limit", LEAST_LIMIT, NO_LIMIT, NO_LIMIT),
        .only = option_text(given, "class"),
        .skip = option_text(given, "skip-class"),
    };
}
