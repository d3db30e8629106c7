// cmark, or its fork cmark-gfm with no extension on, which is what conda-forge has.
#ifndef BOOK_MARKDOWN_H
#define BOOK_MARKDOWN_H

#ifdef HAVE_CMARK_GFM
#include <cmark-gfm.h>
#define cmark_render_html(root, options) cmark_render_html(root, options, NULL)
#else
#include <cmark.h>
#endif

#endif
