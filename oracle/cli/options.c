#include "oracle/cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/command.h"
#include "common/number.h"

enum { MOST_MARGIN = 1000000 };

static _Noreturn void refuse_unknown(const char *word, const strings *known) {
    strings names = {0};
    for (size_t i = 0; i < known->count; i++)
        strings_addf(&names, "--%s", known->items[i]);
    char *typed = must_copy_part(word, strcspn(word, "="));
    text advice = {0};
    strings_suggest(&names, typed, &advice);
    wrong_call("unknown option %s; %s", typed, advice.data);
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
    enum { FIRST_CODE = 256 }; // past every short option
    strings names = {0};
    strings_split(&names, known, ",");
    struct option *table = must_alloc(names.count + 1, sizeof *table);
    for (size_t i = 0; i < names.count; i++)
        table[i] = (struct option){names.items[i], required_argument, NULL,
                                   FIRST_CODE + (int)i};

    // The command's name stands as argv[0]. "+" stops at the first word that is not an
    // option, which leaves a judged program its own.
    char **argv = arguments - 1;
    options given = {.values = json_object()};
    for (int word = 1, code;
         (code = getopt_long(count + 1, argv, "+:", table, NULL)) >= 0; word = optind) {
        if (code == ':')
            wrong_call("%s needs a value", argv[word]);
        if (code < FIRST_CODE)
            refuse_unknown(argv[word], &names);
        store(&given, names.items[code - FIRST_CODE], optarg);
    }
    given.rest = argv + optind;
    free(table);
    strings_free(&names);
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

conventions option_conventions(const options *given) {
    bool narrow = option_is(given, "float", "64", "32");
    conventions chosen = {
        .bits = narrow                        ? 32
                : option_text(given, "float") ? 64
                                              : 0,
        .margin = (int64_t)option_number(given, "margin", 0, MOST_MARGIN, 0),
        .sized = option_is(given, "rects", "corners", "xywh"),
        .any_order = option_is(given, "order", "sorted", "any")};
    if (option_text(given, "margin") && !chosen.bits)
        wrong_call(
            "--margin is counted in floats, so it needs --float 32 or --float 64");
    dialect_choose(chosen);
    return chosen;
}

// Half-open rectangles meet exactly when closed ones share some area.
json_t *option_edges(const options *given, const op *op) {
    bool half_open = option_is(given, "edges", "closed", "half-open");
    bool open = option_is(given, "touching", "yes", "no");
    if (half_open && option_text(given, "touching"))
        wrong_call(
            "--edges=half-open already says when a touch counts; drop --touching");
    if (half_open && shape_field(&op->form->question, "half_open"))
        return json_pack("{sb}", "half_open", true);
    return (open || (half_open && form_has_rects(op->form))) &&
                   shape_field(&op->form->question, "touching")
               ? json_pack("{sb}", "touching", false)
               : NULL;
}

static _Noreturn void refuse_floats(const op *plain) {
    text names = {0};
    for (size_t i = 0; op_at(i); i++)
        if (float_traits_of(op_at(i)))
            text_printf(&names, "%s%s", names.length ? ", " : "", op_at(i)->form->op);
    wrong_call("--float does not apply to %s; it does to %s", plain->form->op,
               names.data);
}

void option_check_conventions(const options *given, const op *plain) {
    conventions chosen = option_conventions(given);
    const float_traits *traits = float_traits_of(plain);
    json_t *edges = option_edges(given, plain);
    const char *idle = NULL;
    if (chosen.bits && !traits)
        refuse_floats(plain);
    if (chosen.sized && !form_has_rects(plain->form))
        idle = "rects";
    if (chosen.any_order && !(traits && traits->list))
        idle = "order";
    if (!edges && option_is(given, "edges", "closed", "half-open"))
        idle = "edges";
    if (!edges && option_is(given, "touching", "yes", "no"))
        idle = "touching";
    if (idle)
        wrong_call("--%s does not apply to %s", idle, plain->form->op);
    json_decref(edges);
}

test_plan option_plan(const options *given, const op *plain) {
    const op *op = dialect_op(plain);
    return (test_plan){
        .op = op,
        .hooks = op == plain ? NULL : &dialect_hooks,
        .with = option_edges(given, plain),
        .seed = option_number(given, "seed", 0, UINT64_MAX, DEFAULT_SEED),
        .count = (size_t)option_number(given, "count", 1, MOST_COUNT, 0),
        .limit =
            (int64_t)option_number(given, "limit", LEAST_LIMIT, NO_LIMIT, NO_LIMIT),
        .only = option_text(given, "class"),
        .skip = option_text(given, "skip-class"),
    };
}
