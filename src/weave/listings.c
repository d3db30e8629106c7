#include "src/weave/listings.h"

#include <stdlib.h>
#include <string.h>

#include "src/weave/tree.h"

static bool same_name(const block *a, const block *b) {
    return a->kind == b->kind && strcmp(a->name, b->name) == 0;
}

static void add_listing(site *site, const page *page, const block *code) {
    size_t part = 1;
    for (size_t i = 0; i < site->listing_count; i++)
        part += same_name(site->listings[i].block, code);
    listing *added = APPEND(site->listings, site->listing_count);
    added->block = code;
    added->page = page;
    // No heading's anchor has a colon.
    added->anchor = must_format("%s:%zu", code->name, part);
    lines body = lines_split(code->body, strlen(code->body));
    for (size_t i = 0; i < body.count; i++) {
        char *name = block_reference(body.items[i].start, body.items[i].length);
        if (name)
            strings_add(&added->references, name);
        free(name);
    }
    lines_free(&body);
}

void listings_read(site *site) {
    for (size_t i = 0; i < site->page_count; i++) {
        const page *page = &site->pages[i];
        for (size_t j = 0; page->kind == PAGE_CHAPTER && j < page->doc->block_count;
             j++) {
            const block *code = &page->doc->blocks[j];
            if (code->kind == BLOCK_FILE || code->kind == BLOCK_NAME)
                add_listing(site, page, code);
        }
    }
}

void listings_free(site *site) {
    for (size_t i = 0; i < site->listing_count; i++) {
        free(site->listings[i].anchor);
        strings_free(&site->listings[i].references);
    }
    free(site->listings);
}

static void add_name(text *out, const block *code) {
    html(out, code->kind == BLOCK_NAME ? "&lt;&lt;%s&gt;&gt;" : "%s", code->name);
}

static void open_link(text *out, const char *class, const listing *to) {
    html(out, "<a class=\"%s\" href=\"%s#%s\">", class, to->page->file, to->anchor);
}

// The nearest listing with this one's name, going one way, or NULL.
static const listing *other_part(const site *site, const listing *from, ptrdiff_t way) {
    ptrdiff_t count = (ptrdiff_t)site->listing_count;
    for (ptrdiff_t i = from - site->listings + way; i >= 0 && i < count; i += way)
        if (same_name(site->listings[i].block, from->block))
            return &site->listings[i];
    return NULL;
}

static void add_uses(text *out, const site *site, const block *piece) {
    const char *lead = "used in ";
    for (size_t i = 0; i < site->listing_count; i++) {
        const listing *user = &site->listings[i];
        if (!strings_has(&user->references, piece->name))
            continue;
        text_add(out, lead);
        open_link(out, "use", user);
        add_name(out, user->block);
        text_add(out, "</a>");
        lead = ", ";
    }
}

static void add_caption(text *out, const site *site, const listing *here) {
    const listing *before = other_part(site, here, -1),
                  *after = other_part(site, here, 1);
    text_add(out, "<figcaption><span class=\"name\">");
    add_name(out, here->block);
    text_add(out, before ? "<i>, continued</i></span> <span>" : "</span> <span>");
    if (here->block->kind == BLOCK_NAME)
        add_uses(out, site, here->block);
    if (before) {
        open_link(out, "part", before);
        text_add(out, "↑ earlier</a>");
    }
    if (after) {
        open_link(out, "part", after);
        text_add(out, "↓ more</a>");
    }
    text_add(out, "</span></figcaption>");
}

static const listing *first_part(const site *site, const char *name) {
    for (size_t i = 0; name && i < site->listing_count; i++) {
        const block *code = site->listings[i].block;
        if (code->kind == BLOCK_NAME && strcmp(code->name, name) == 0)
            return &site->listings[i];
    }
    return NULL;
}

static void add_line(text *out, const site *site, line code) {
    char *name = block_reference(code.start, code.length);
    char *whole = must_copy_part(code.start, code.length);
    const listing *piece = first_part(site, name);
    if (piece) {
        text_add_part(out, whole, strspn(whole, " \t"));
        open_link(out, "piece", piece);
        add_name(out, piece->block);
        text_add(out, "</a>\n");
    } else {
        html(out, "%s\n", whole);
    }
    free(whole);
    free(name);
}

static void add_linked(text *out, const site *site, const listing *here) {
    html(out, "<figure class=\"code\" id=\"%s\">", here->anchor);
    add_caption(out, site, here);
    text_add(out, "<pre><code class=\"language-c\">");
    for (const char *at = here->block->body; *at;) {
        line code = {at, strcspn(at, "\n")};
        add_line(out, site, code);
        at += code.length + (at[code.length] == '\n');
    }
    text_add(out, "</code></pre></figure>");
}

void listing_add_plain(text *out, const char *caption, const char *language,
                       const char *code) {
    text_add(out, "<figure class=\"code\">");
    if (*caption)
        text_printf(out, "<figcaption>%s</figcaption>", caption);
    html(out, "<pre><code class=\"language-%s\">%s</code></pre></figure>",
         *language ? language : "text", code);
}

static const block *block_at(const document *doc, int line) {
    for (size_t i = 0; doc && i < doc->block_count; i++)
        if (doc->blocks[i].line == line)
            return &doc->blocks[i];
    return NULL;
}

static void add_block(text *out, const site *site, const block *code,
                      cmark_node *node) {
    for (size_t i = 0; code && i < site->listing_count; i++) {
        if (site->listings[i].block == code) {
            add_linked(out, site, &site->listings[i]);
            return;
        }
    }
    text caption = {0};
    if (code && code->kind == BLOCK_DEMO)
        html(&caption,
             "<span class=\"name\">%s</span> <span>a program of its own</span>",
             code->name);
    const char *info = cmark_node_get_fence_info(node);
    char *language = must_copy_part(info, strcspn(info, " \t"));
    listing_add_plain(out, text_string(&caption), language,
                      cmark_node_get_literal(node));
    free(language);
    text_free(&caption);
}

void listings_weave(const site *site, const document *doc, cmark_node *root) {
    nodes found = tree_find(root, CMARK_NODE_CODE_BLOCK);
    for (size_t i = 0; i < found.count; i++) {
        cmark_node *node = found.items[i];
        text out = {0};
        add_block(&out, site, block_at(doc, cmark_node_get_start_line(node)), node);
        tree_replace(node, tree_block(out.data, ""));
        text_free(&out);
    }
    free(found.items);
}
