#include "src/weave/headings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "src/weave/tree.h"

// Past ASCII, the signs that headings use are Latin-1's and those from U+2000 to
// U+2FFF.
static bool is_sign(const char *at) {
    return *at == '\xC2' || *at == '\xE2' || string_starts(at, "×") ||
           string_starts(at, "÷");
}

static void add_slug(text *out, const char *title) {
    bool keep = false;
    for (const char *at = title; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < 0x80)
            keep = isalnum(byte) || strchr(" -_", byte);
        else if (byte >= 0xC0)
            keep = !is_sign(at);
        if (keep)
            text_printf(out, "%c", byte == ' ' ? '-' : tolower(byte));
    }
}

static char *fresh_anchor(strings *taken, const char *title) {
    text anchor = {0};
    add_slug(&anchor, title);
    size_t length = anchor.length;
    for (int repeat = 1; !anchor.length || strings_has(taken, anchor.data); repeat++) {
        text_cut(&anchor, length);
        text_printf(&anchor, "-%d", repeat);
    }
    strings_add(taken, anchor.data);
    return text_take(&anchor);
}

static void read_title(page *page) {
    const char *title = page->heading_count ? page->headings[0].title : page->doc->stem;
    size_t digits = strspn(title, "0123456789");
    bool numbered = digits && string_starts(title + digits, ". ");
    page->number = must_copy_part(title, numbered ? digits : 0);
    page->title = must_copy(numbered ? title + digits + strlen(". ") : title);
}

void headings_read(page *page) {
    cmark_node *root = tree_parse(text_string(&page->doc->source));
    nodes found = tree_find(root, CMARK_NODE_HEADING);
    strings taken = {0};
    for (size_t i = 0; i < found.count; i++) {
        heading *added = APPEND(page->headings, page->heading_count);
        added->level = cmark_node_get_heading_level(found.items[i]);
        added->line = cmark_node_get_start_line(found.items[i]);
        added->title = tree_words(found.items[i]);
        added->anchor = fresh_anchor(&taken, added->title);
    }
    read_title(page);
    strings_free(&taken);
    free(found.items);
    cmark_node_free(root);
}

const heading *heading_above(const page *page, int line) {
    size_t count = page->heading_count;
    while (count && page->headings[count - 1].line > line)
        count--;
    return count ? &page->headings[count - 1] : NULL;
}

static cmark_node *woven_heading(const page *page, cmark_node *node) {
    const heading *here = heading_above(page, cmark_node_get_start_line(node));
    bool numbered = here == page->headings && *page->number;
    text before = {0}, after = {0};
    text_printf(&before, "<h%d", here->level);
    html(&before, " id=\"%s\">", here->anchor);
    if (numbered)
        html(&before, "<span class=\"number\">Chapter %s</span> %s", page->number,
             page->title);
    if (here->level > 1)
        html(&after, "<a class=\"anchor\" href=\"#%s\" aria-label=\"Link to %s\">§</a>",
             here->anchor, here->title);
    text_printf(&after, "</h%d>", here->level);
    cmark_node *woven = tree_block(before.data, after.data);
    if (!numbered)
        tree_move_children(node, woven);
    text_free(&before);
    text_free(&after);
    return woven;
}

void headings_weave(const page *page, cmark_node *root) {
    nodes found = tree_find(root, CMARK_NODE_HEADING);
    for (size_t i = 0; i < found.count; i++)
        tree_replace(found.items[i], woven_heading(page, found.items[i]));
    free(found.items);
}
