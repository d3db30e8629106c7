// From Markdown to the HTML of a page's body.
#ifndef WEAVE_PROSE_H
#define WEAVE_PROSE_H

#include "src/weave/site.h"

// Also lists the page's live figures in it.
void prose_add_page(text *out, const site *site, page *page);
// A hint or an explanation, from the exercise's answers file.
void prose_add_answer(text *out, const site *site, const exercise *exercise,
                      const char *markdown);
// Appends a known mistake's title and explanation as a template, for a script to show.
void prose_add_mistake(text *out, const site *site, const exercise *exercise,
                       const mistake *mistake);

#endif
