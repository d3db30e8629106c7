// Live figures: their scripts, and the WebAssembly that those call.
#ifndef WEAVE_LIVE_H
#define WEAVE_LIVE_H

#include "src/weave/site.h"

// Writes live/kit.js, which holds the library and which every figure needs.
void live_write_kit(const site *site);
// Writes live/NAME.js with each known mistake that the script names, appends those
// mistakes' explanations, and lists the figure in the page. False if it cannot be live.
bool live_add_figure(text *out, const site *site, page *page, const char *name);

#endif
