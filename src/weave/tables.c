#include "src/weave/tables.h"

#include <stdlib.h>
#include <string.h>

#include "common/strings.h"
#include "src/weave/tree.h"

static void add_cell(strings *cells, text *cell) {
    line trimmed = line_trim((line){text_string(cell), cell->length});
    strings_addf(cells, "%.*s", (int)trimmed.length, trimmed.start);
    text_cut(cell, 0);
}

static strings split_row(line row) {
    strings cells = {0};
    text cell = {0};
    row = line_trim(row);
    size_t at = 0;
    while (at < row.length && strchr("> ", row.start[at]))
        at++;
    for (at += at < row.length && row.start[at] == '|'; at < row.length; at++) {
        if (row.start[at] == '|') {
            add_cell(&cells, &cell);
            continue;
        }
        at += row.start[at] == '\\' && at + 1 < row.length && row.start[at + 1] == '|';
        text_add_part(&cell, row.start + at, 1);
    }
    if (cell.length)
        add_cell(&cells, &cell);
    text_free(&cell);
    return cells;
}

static bool is_rule(const strings *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        const char *cell = cells->items[i];
        if (!strchr(cell, '-') || cell[strspn(cell, ":-")])
            return false;
    }
    return cells->count > 0;
}

static const char *alignment(const char *rule) {
    if (!string_ends(rule, ":"))
        return "";
    return rule[0] == ':' ? " class=\"centre\"" : " class=\"numbers\"";
}

static cmark_node *woven_cell(const char *markdown, bool head, const char *rule) {
    char *before =
        must_format("<%s%s>", head ? "th scope=\"col\"" : "td", alignment(rule));
    cmark_node *cell = tree_block(before, head ? "</th>" : "</td>");
    // The leading entity stops a cell such as "-" or "1." from starting a list.
    char *guarded = must_format("&#32;%s", markdown);
    cmark_node *parsed = tree_parse(guarded);
    tree_move_children(cmark_node_first_child(parsed), cell);
    cmark_node_free(parsed);
    free(guarded);
    free(before);
    return cell;
}

static cmark_node *woven_row(line source, bool head, const strings *rules) {
    cmark_node *row =
        head ? tree_block("<thead><tr>", "</tr></thead>") : tree_block("<tr>", "</tr>");
    strings cells = split_row(source);
    for (size_t i = 0; i < rules->count; i++) {
        const char *markdown = i < cells.count ? cells.items[i] : "";
        cmark_node_append_child(row, woven_cell(markdown, head, rules->items[i]));
    }
    strings_free(&cells);
    return row;
}

static void weave_if_table(const lines *source, cmark_node *paragraph) {
    int first = cmark_node_get_start_line(paragraph);
    int last = cmark_node_get_end_line(paragraph);
    strings head = split_row(lines_at(source, first));
    strings rules = split_row(lines_at(source, first + 1));
    if (last > first && is_rule(&rules) && head.count == rules.count) {
        cmark_node *table =
            tree_block("<div class=\"table\"><table>", "</table></div>");
        for (int at = first; at <= last; at += at == first ? 2 : 1)
            cmark_node_append_child(
                table, woven_row(lines_at(source, at), at == first, &rules));
        tree_replace(paragraph, table);
    }
    strings_free(&head);
    strings_free(&rules);
}

void tables_weave(const lines *source, cmark_node *root) {
    nodes found = tree_find(root, CMARK_NODE_PARAGRAPH);
    for (size_t i = 0; i < found.count; i++)
        weave_if_table(source, found.items[i]);
    free(found.items);
}
