#include "src/weave/prose.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/exercises.h"
#include "src/weave/headings.h"
#include "src/weave/links.h"
#include "src/weave/listings.h"
#include "src/weave/pictures.h"
#include "src/weave/tables.h"
#include "src/weave/tree.h"

static void add_without_comments(text *out, const char *raw) {
    for (const char *start = strstr(raw, "<!--"); start; start = strstr(raw, "<!--")) {
        const char *end = strstr(start, "-->");
        text_add_part(out, raw, (size_t)(start - raw));
        raw = end ? end + strlen("-->") : "";
    }
    text_add(out, raw);
}

// Comments vanish. Any other HTML is shown as the text that it is, like <stdint.h>.
static void show_raw_html(nodes found) {
    for (size_t i = 0; i < found.count; i++) {
        cmark_node *node = found.items[i];
        text words = {0}, shown = {0};
        add_without_comments(&words, cmark_node_get_literal(node));
        const char *left = text_string(&words);
        bool is_block = tree_is(node, CMARK_NODE_HTML_BLOCK);
        if (left[strspn(left, " \t\n")])
            html(&shown, is_block ? "<p>%s</p>" : "%s", left);
        tree_replace(node,
                     (is_block ? tree_block : tree_inline)(text_string(&shown), ""));
        text_free(&words);
        text_free(&shown);
    }
    free(found.items);
}

// A formula or a command reads badly across two lines, if it would fit a phone's one.
static void keep_short_code_whole(nodes found) {
    enum { MOST_COLUMNS = 34 };
    for (size_t i = 0; i < found.count; i++)
        if (string_width(cmark_node_get_literal(found.items[i])) <= MOST_COLUMNS)
            tree_wrap(found.items[i], tree_inline("<span class=\"whole\">", "</span>"));
    free(found.items);
}

static cmark_node *parse(const site *site, const char *source, const char *markdown) {
    cmark_node *root = tree_parse(markdown);
    lines all = lines_split(markdown, strlen(markdown));
    tables_weave(&all, root);
    lines_free(&all);
    links_weave(site, source, root);
    return root;
}

static void render(text *out, cmark_node *root) {
    show_raw_html(tree_find(root, CMARK_NODE_HTML_BLOCK));
    show_raw_html(tree_find(root, CMARK_NODE_HTML_INLINE));
    keep_short_code_whole(tree_find(root, CMARK_NODE_CODE));
    tree_render(root, out);
}

void prose_add_page(text *out, const site *site, page *page) {
    cmark_node *root = parse(site, page->source, text_string(&page->doc->source));
    pictures_weave(site, page, root);
    exercises_weave(site, page, root);
    listings_weave(site, page->doc, root);
    headings_weave(page, root);
    render(out, root);
}

void prose_add_answer(text *out, const site *site, const exercise *exercise,
                      const char *markdown) {
    const document *answers = &site->book.answers[exercise->chapter];
    char *source = must_format("chapters/answers/%s.md", answers->stem);
    cmark_node *root = parse(site, source, markdown);
    listings_weave(site, NULL, root);
    render(out, root);
    free(source);
}

void prose_add_mistake(text *out, const site *site, const exercise *exercise,
                       const mistake *mistake) {
    char *as_heading = must_format("# %s", mistake->title);
    cmark_node *parsed = tree_parse(as_heading);
    char *title = tree_words(parsed);
    html(out, "<template data-mistake=\"%s\" data-title=\"%s\">", mistake->name, title);
    prose_add_answer(out, site, exercise, mistake->explanation);
    text_add(out, "</template>");
    free(title);
    cmark_node_free(parsed);
    free(as_heading);
}
