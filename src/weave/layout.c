#include "src/weave/layout.h"

#include "src/weave/tree.h"

static void add_head(text *out, const site *site, const page *here) {
    text_add(out,
             "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, "
             "initial-scale=1\">\n");
    html(out, "<title>%s", here->title);
    if (here->kind != PAGE_COVER)
        html(out, " · %s", site->pages[0].title);
    text_add(out, "</title>\n<link rel=\"icon\" href=\"data:,\">\n"
                  "<link rel=\"stylesheet\" href=\"assets/book.css\">\n"
                  "<script src=\"assets/book.js\"></script>\n");
    if (here->figures.count)
        text_add(out, "<script defer src=\"live/kit.js\"></script>\n");
    for (size_t i = 0; i < here->figures.count; i++)
        html(out, "<script defer src=\"%s\"></script>\n", here->figures.items[i]);
    text_add(out, "</head>\n");
}

static void add_sections(text *out, const page *here) {
    text_add(out, "<ul class=\"sections\">\n");
    for (size_t i = 0; i < here->heading_count; i++)
        if (here->headings[i].level == 2)
            html(out, "<li><a href=\"#%s\">%s</a></li>\n", here->headings[i].anchor,
                 here->headings[i].title);
    text_add(out, "</ul>");
}

static void add_pages(text *out, const site *site, const page *here, page_kind kind) {
    for (const page *at = site->pages; at != site->pages + site->page_count; at++) {
        if (at->kind != kind)
            continue;
        text_add(out, at == here ? "<li><a aria-current=\"page\"" : "<li><a");
        html(out, " href=\"%s\"><span class=\"number\">%s</span>%s</a>", at->file,
             at->number, at->title);
        if (at == here)
            add_sections(out, here);
        text_add(out, "</li>\n");
    }
}

static void add_contents(text *out, const site *site, const page *here) {
    text_add(out, "<nav aria-label=\"Contents\">\n<ul>\n");
    add_pages(out, site, here, PAGE_CHAPTER);
    text_add(out, "</ul>\n<p>Reference</p>\n<ul>\n");
    add_pages(out, site, here, PAGE_GLOSSARY);
    add_pages(out, site, here, PAGE_FUNCTIONS);
    text_printf(out, "</ul>\n<details%s><summary>Manual</summary>\n<ul>\n",
                here->kind == PAGE_MANUAL ? " open" : "");
    add_pages(out, site, here, PAGE_MANUAL);
    text_add(out, "</ul>\n</details>\n</nav>\n");
}

// The contents come twice: folded for a narrow screen, and open for a wide one.
static void add_sidebar(text *out, const site *site, const page *here) {
    html(out,
         "<a class=\"skip\" href=\"#page:text\">Skip to the text</a>\n"
         "<header>\n<a class=\"book\" href=\"%s\">%s</a>\n"
         "<button class=\"theme\" type=\"button\" hidden></button>\n"
         "<details><summary>Contents</summary>\n",
         site->pages[0].file, site->pages[0].title);
    add_contents(out, site, here);
    text_add(out, "</details>\n");
    add_contents(out, site, here);
    text_add(out, "</header>\n");
}

static void add_pager_link(text *out, const char *relation, const char *word,
                           const page *to) {
    html(out, "<a rel=\"%s\" href=\"%s\"><small>%s</small> %s%s%s</a>\n", relation,
         to->file, word, to->number, *to->number ? ". " : "", to->title);
}

void layout_add(text *out, const site *site, const page *here, const char *body) {
    static const char *const classes[] = {
        [PAGE_COVER] = "cover",       [PAGE_CHAPTER] = "chapter",
        [PAGE_GLOSSARY] = "glossary", [PAGE_FUNCTIONS] = "functions",
        [PAGE_MANUAL] = "manual",
    };
    add_head(out, site, here);
    text_printf(out, "<body class=\"%s\">\n", classes[here->kind]);
    add_sidebar(out, site, here);
    text_printf(out, "<main id=\"page:text\">\n%s", body);
    text_add(out, "<nav class=\"pager\" aria-label=\"Previous and next\">\n");
    if (here != site->pages)
        add_pager_link(out, "prev", "← Previous", here - 1);
    if (here + 1 != site->pages + site->page_count)
        add_pager_link(out, "next", "Next →", here + 1);
    text_add(out, "</nav>\n</main>\n</body>\n</html>\n");
}
