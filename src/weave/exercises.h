// An exercise's section becomes a card, with its starter and its folded answers.
#ifndef WEAVE_EXERCISES_H
#define WEAVE_EXERCISES_H

#include "src/weave/site.h"

void exercises_weave(const site *site, const page *page, cmark_node *root);

#endif
