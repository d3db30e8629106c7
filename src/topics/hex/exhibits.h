// The exhibits of chapters 4 and 8.
#ifndef TOPICS_HEX_EXHIBITS_H
#define TOPICS_HEX_EXHIBITS_H

#include "oracle/topics/hex/draw.h"
#include "src/figures/exhibit.h"

// A cell of full size at the origin.
hex_cell hex_model_cell(int in, int out);

void hex_show_tilted(const char *question, text *out);
void hex_show_compass(const char *unused, text *out);
void hex_show_pieces(const char *unused, text *out);
void hex_show_joins(const char *unused, text *out);
void hex_show_rivers(const char *unused, text *out);

#endif
