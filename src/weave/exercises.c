#include "src/weave/exercises.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/listings.h"
#include "src/weave/prose.h"
#include "src/weave/tree.h"

static cmark_node *starter(const page *page, const exercise *exercise) {
    text caption = {0}, out = {0};
    char *place = must_format("%s:%d", page->source, exercise->attempt->line + 1);
    html(&caption,
         "<span class=\"name\">%s</span> <span>edit it at <code>%s</code></span>",
         exercise->name, place);
    text_add(&out, "<div class=\"starter\">");
    listing_add_plain(&out, caption.data, "c", exercise->starter->body);
    text_add(&out, "</div>");
    cmark_node *node = tree_block(out.data, "");
    free(place);
    text_free(&caption);
    text_free(&out);
    return node;
}

static void add_folds(text *out, const site *site, const exercise *exercise) {
    text_add(out, "<div class=\"folds\">");
    for (size_t i = 0; i < exercise->hints.count; i++) {
        text_printf(out, "<details class=\"hint\"><summary>Hint %zu</summary>", i + 1);
        prose_add_answer(out, site, exercise, exercise->hints.items[i]);
        text_add(out, "</details>");
    }
    text_add(out, "<details class=\"solution\"><summary>Solution</summary>");
    listing_add_plain(out, "", "c", exercise->solution->body);
    prose_add_answer(out, site, exercise, exercise->why);
    text_add(out, "</details></div>");
}

// Sets "Exercise: NAME (KIND)" in three faces.
static void style_heading(cmark_node *heading, const exercise *exercise) {
    text out = {0};
    html(&out,
         "<span class=\"label\">Exercise</span> %s <span class=\"kind\">%s</span>",
         exercise->name, exercise->kind);
    while (cmark_node_first_child(heading))
        cmark_node_free(cmark_node_first_child(heading));
    cmark_node_append_child(heading, tree_inline(out.data, ""));
    text_free(&out);
}

// The exercise's own heading, or else its block.
static cmark_node *card_start(cmark_node *code, const exercise *exercise) {
    cmark_node *at = code;
    while (at && !tree_is(at, CMARK_NODE_HEADING))
        at = cmark_node_previous(at);
    char *title = at ? tree_words(at) : must_copy("");
    bool own = line_has_word((line){title, strlen(title)}, exercise->name);
    free(title);
    return own ? at : code;
}

// Most exercises give their command in their own words.
static void add_command(cmark_node *card, const exercise *exercise) {
    char *words = tree_words(card),
         *command = must_format("make check EX=%s", exercise->name);
    text out = {0};
    html(&out, "<p class=\"command-line\">Check it with <code>%s</code>.</p>", command);
    if (!line_has_word((line){words, strlen(words)}, command))
        cmark_node_append_child(card, tree_block(out.data, ""));
    text_free(&out);
    free(command);
    free(words);
}

static void make_card(const site *site, const exercise *exercise, cmark_node *code) {
    text before = {0}, after = {0};
    html(&before,
         "<section class=\"exercise\" id=\"exercise:%s\" data-exercise=\"%s\">",
         exercise->name, exercise->name);
    add_folds(&after, site, exercise);
    for (size_t i = 0; i < exercise->mistake_count; i++) // for the workbench's verdicts
        prose_add_mistake(&after, site, exercise, &exercise->mistakes[i]);
    text_add(&after, "</section>");
    cmark_node *card = tree_block(before.data, after.data);
    cmark_node *start = card_start(code, exercise);
    tree_wrap(start, card);
    if (start != code) {
        style_heading(start, exercise);
        while (cmark_node_next(card) &&
               !tree_is(cmark_node_next(card), CMARK_NODE_HEADING))
            cmark_node_append_child(card, cmark_node_next(card));
    }
    add_command(card, exercise);
    text_free(&before);
    text_free(&after);
}

static const exercise *exercise_at(const site *site, const page *page, int line) {
    for (size_t i = 0; i < site->book.exercise_count; i++) {
        const exercise *entry = &site->book.exercises[i];
        if (&site->book.chapters[entry->chapter] == page->doc && entry->attempt &&
            entry->attempt->line == line)
            return entry;
    }
    return NULL;
}

void exercises_weave(const site *site, const page *page, cmark_node *root) {
    nodes found = tree_find(root, CMARK_NODE_CODE_BLOCK);
    for (size_t i = 0; i < found.count; i++) {
        cmark_node *code = found.items[i];
        const exercise *entry =
            exercise_at(site, page, cmark_node_get_start_line(code));
        if (!entry)
            continue;
        make_card(site, entry, code);
        tree_replace(code, starter(page, entry));
    }
    free(found.items);
}
