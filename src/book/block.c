#include "src/book/block.h"

#include <stdlib.h>
#include <string.h>

#include "src/book/lines.h"

static const char name_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

typedef struct {
    const char *key, *language, *extras;
} block_rule;

static const block_rule block_rules[] = {
    [BLOCK_FILE] = {"file", "c", "op"},
    [BLOCK_NAME] = {"name", "c", "op"},
    [BLOCK_EXERCISE] = {"exercise", "c", ""},
    [BLOCK_DEMO] = {"demo", "c", ""},
    [BLOCK_HARNESS] = {"harness", "c",
                       "kind,op,fields,classes,skip,limit,count,with,target,forbid,"
                       "state,results,report"},
    [BLOCK_STARTER] = {"starter", "c", ""},
    [BLOCK_SOLUTION] = {"solution", "c", ""},
    [BLOCK_MISTAKE] = {"mistake", "c", "id,same-as"},
    [BLOCK_QUESTIONS] = {"questions", "json", ""},
};

void report_at(text *errors, const char *path, int line, const char *format, ...) {
    text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    text_printf(errors, "%s:%d: ", path, line);
    text_add_printable(errors, text_string(&cause), cause.length, 2000);
    text_add(errors, "\n");
    text_free(&cause);
}

const char *block_attribute(const block *block, const char *key) {
    for (size_t i = 0; i < block->words.count; i++) {
        const char *word = block->words.items[i];
        if (string_starts(word, key) && word[strlen(key)] == '=')
            return word + strlen(key) + 1;
    }
    return NULL;
}

static void check_word(const block *block, const char *word, text *errors) {
    strings keys = {0};
    for (size_t kind = BLOCK_FILE; kind < COUNT_OF(block_rules); kind++)
        if (block->kind == BLOCK_PLAIN || block->kind == kind)
            strings_add(&keys, block_rules[kind].key);
    if (block->kind != BLOCK_PLAIN)
        strings_split(&keys, block_rules[block->kind].extras, ",");

    char *key = must_copy_part(word, strcspn(word, "="));
    const char *value = word + strlen(key);
    if (!strings_has(&keys, key)) {
        text advice = {0};
        strings_suggest(&keys, key, &advice);
        report_at(errors, block->path, block->line,
                  "this block cannot have the attribute \"%s\"; %s", key, advice.data);
        text_free(&advice);
    } else if (!value[0] || !value[1]) {
        report_at(errors, block->path, block->line,
                  "\"%s\" has no value; write %s=VALUE, with no spaces", key, key);
    } else if (block_attribute(block, key) != value + 1) {
        report_at(errors, block->path, block->line, "\"%s\" is given twice", key);
    }
    free(key);
    strings_free(&keys);
}

void block_read_info(block *block, const char *info, text *errors) {
    strings_split(&block->words, info, " \t");
    for (size_t kind = BLOCK_FILE; kind < COUNT_OF(block_rules) && !block->name;
         kind++) {
        const char *name = block_attribute(block, block_rules[kind].key);
        if (name && *name) {
            block->kind = (block_kind)kind;
            block->name = must_copy(name);
        }
    }
    const char *language = block->words.count ? block->words.items[0] : "";
    if (!strchr(info, '=') && strcmp(language, "c") != 0)
        return;
    const char *wanted = block->name ? block_rules[block->kind].language : "c";
    if (strcmp(language, wanted) != 0)
        report_at(errors, block->path, block->line,
                  "a fence with attributes starts with \"%s\" and a space", wanted);
    for (size_t i = 1; i < block->words.count; i++)
        check_word(block, block->words.items[i], errors);
    if (block->name && block->kind != BLOCK_FILE &&
        block->name[strspn(block->name, name_letters)])
        report_at(errors, block->path, block->line,
                  "the name \"%s\" may hold only letters, digits, - and _",
                  block->name);
}

void block_free(block *block) {
    free(block->name);
    free(block->body);
    strings_free(&block->words);
}

char *block_reference(const char *start, size_t length) {
    line whole = line_trim((line){start, length});
    if (whole.length < 5 || !line_starts(whole, "<<") || !line_ends(whole, ">>") ||
        strspn(whole.start + 2, name_letters) != whole.length - 4)
        return NULL;
    return must_copy_part(whole.start + 2, whole.length - 4);
}

static line next_code_line(const char **at) {
    *at += strspn(*at, " \t\r\n");
    line found = {*at, strcspn(*at, "\n")};
    *at += found.length;
    return line_trim(found);
}

bool block_same_code(const char *a, const char *b) {
    for (;;) {
        line left = next_code_line(&a), right = next_code_line(&b);
        if (left.length != right.length ||
            memcmp(left.start, right.start, left.length) != 0)
            return false;
        if (left.length == 0)
            return true;
    }
}

void text_add_line_mark(text *out, const char *path, int line) {
    text_printf(out, "#line %d \"", line);
    for (; *path; path++) {
        if (strchr("\"\\?\n", *path))
            text_printf(out, "\\%03o", (unsigned)*path);
        else
            text_add_part(out, path, 1);
    }
    text_add(out, "\"\n");
}
