#include "src/book/answers.h"

#include <stdlib.h>
#include <string.h>

// A heading and what lies between it and the next.
typedef struct {
    int level, line;
    char *title;
    text prose; // without the blocks that have attributes
    const block *mistake;
} section;

static void take_block(exercise *entry, section *part, const block *found,
                       text *errors) {
    const block **slots[] = {
        [BLOCK_HARNESS] = &entry->harness,     [BLOCK_STARTER] = &entry->starter,
        [BLOCK_SOLUTION] = &entry->solution,   [BLOCK_MISTAKE] = &part->mistake,
        [BLOCK_QUESTIONS] = &entry->questions,
    };
    if (!entry->name)
        entry->name = found->name;
    if (!slots[found->kind] || *slots[found->kind] ||
        strcmp(found->name, entry->name) != 0)
        report_at(errors, found->path, found->line,
                  "this block does not belong in the entry of %s, or is there twice",
                  entry->name);
    else
        *slots[found->kind] = found;
}

static cmark_node *read_section(const document *doc, cmark_node *heading,
                                exercise *entry, section *part, text *errors) {
    part->level = cmark_node_get_heading_level(heading);
    part->line = cmark_node_get_start_line(heading);
    line title = line_trim(lines_at(&doc->lines, part->line));
    size_t marks = strspn(title.start, "# ");
    part->title = must_copy_part(title.start + marks,
                                 marks < title.length ? title.length - marks : 0);

    int from = part->line + 1;
    cmark_node *node = cmark_node_next(heading);
    for (;; node = cmark_node_next(node)) {
        bool last = !node || cmark_node_get_type(node) == CMARK_NODE_HEADING;
        const block *found = last ? NULL : cmark_node_get_user_data(node);
        if (!last && (!found || found->kind == BLOCK_PLAIN))
            continue;
        int to = node ? cmark_node_get_start_line(node) : (int)doc->lines.count + 1;
        for (; from < to; from++) {
            line here = lines_at(&doc->lines, from);
            if (here.length || part->prose.length)
                text_printf(&part->prose, "%.*s\n", (int)here.length, here.start);
        }
        if (last)
            return node;
        take_block(entry, part, found, errors);
        from = cmark_node_get_end_line(node) + 1;
    }
}

static void take_mistake(const document *doc, exercise *entry, section *part,
                         text *errors) {
    const char *id = part->mistake ? block_attribute(part->mistake, "id") : NULL;
    if (!id || !part->prose.length) {
        report_at(errors, doc->path, part->line,
                  "a mistake needs a mistake= block with id=, and an explanation");
        return;
    }
    *APPEND(entry->mistakes, entry->mistake_count) = (mistake){
        .name = must_format("%s/%s", entry->name, id),
        .title = must_copy(part->title + strlen("Mistake: ")),
        .explanation = text_take(&part->prose),
        .code = block_attribute(part->mistake, "same-as") ? NULL : part->mistake,
    };
}

static void take_hint(exercise *entry, const section *part) {
    static const char when[] = "Hint: when ";
    strings_add(&entry->hints, text_string(&part->prose));
    strings_add(&entry->hint_conditions,
                string_starts(part->title, when) ? part->title + strlen(when) : "");
}

static void take_section(const document *doc, exercise *entry, section *part,
                         text *errors) {
    if (part->level < 3)
        return;
    if (string_starts(part->title, "Hint"))
        take_hint(entry, part);
    else if (string_starts(part->title, "Solution") && !entry->why)
        entry->why = text_take(&part->prose);
    else if (string_starts(part->title, "Mistake: "))
        take_mistake(doc, entry, part, errors);
    else
        report_at(errors, doc->path, part->line,
                  "expected \"Hint\", one \"Solution\" or \"Mistake: …\" here");
}

static const char *lacking(const exercise *entry) {
    if (!entry->harness || !entry->starter || !entry->solution || !entry->why)
        return "a harness, a starter, and a solution under its heading";
    if (!entry->hints.count)
        return "a hint";
    if (!entry->kind || !string_lists("write,repair,predict,break", entry->kind))
        return "kind=write, repair, predict or break";
    if (!block_attribute(entry->harness, "op"))
        return "op=";
    if ((strcmp(entry->kind, "predict") == 0) != (entry->questions != NULL))
        return "a questions= block exactly if kind=predict";
    if ((strcmp(entry->kind, "break") == 0) !=
        !!block_attribute(entry->harness, "target"))
        return "target= exactly if kind=break";
    return NULL;
}

static void finish_entry(book *book, exercise *entry, int line) {
    const char *path = book->answers[entry->chapter].path;
    entry->kind = entry->harness ? block_attribute(entry->harness, "kind") : NULL;
    for (size_t i = 0; i < entry->mistake_count; i++)
        if (!entry->mistakes[i].code)
            entry->mistakes[i].code = entry->starter;
    if (entry->name && lacking(entry)) {
        report_at(&book->errors, path, line, "%s needs %s", entry->name,
                  lacking(entry));
    } else if (entry->name && book_exercise(book, entry->name)) {
        report_at(&book->errors, path, line, "there is already an exercise %s",
                  entry->name);
    } else if (entry->name) {
        *APPEND(book->exercises, book->exercise_count) = *entry;
        return;
    }
    exercise_free(entry);
}

void answers_read(book *book, size_t chapter) {
    const document *doc = &book->answers[chapter];
    cmark_node *node = cmark_node_first_child(doc->root);
    while (node && cmark_node_get_type(node) != CMARK_NODE_HEADING)
        node = cmark_node_next(node);
    while (node) {
        exercise entry = {.chapter = chapter};
        int line = cmark_node_get_start_line(node);
        do {
            section part = {0};
            node = read_section(doc, node, &entry, &part, &book->errors);
            take_section(doc, &entry, &part, &book->errors);
            free(part.title);
            text_free(&part.prose);
        } while (node && cmark_node_get_heading_level(node) > 2);
        finish_entry(book, &entry, line);
    }
}

void exercise_free(exercise *exercise) {
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        free(exercise->mistakes[i].name);
        free(exercise->mistakes[i].title);
        free(exercise->mistakes[i].explanation);
    }
    free(exercise->mistakes);
    free(exercise->why);
    strings_free(&exercise->hints);
    strings_free(&exercise->hint_conditions);
}
