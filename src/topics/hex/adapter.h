#ifndef TOPICS_HEX_ADAPTER_H
#define TOPICS_HEX_ADAPTER_H

#include <tiebreak/hex_map.h>

#include "src/topics/fraction/adapter.h"

int ask_hex_side(asked side); // TB_HEX_NONE for NULL
// These read a whole question, and supply the defaults.
tb_hex_river ask_hex_river(asked question);
tb_hex_cell ask_hex_cell(asked question);
tb_hex_style ask_hex_style(asked question);
int ask_hex_step(asked question);
tb_hex_sector ask_hex_sector(asked question);
tb_hex_map ask_hex_map(asked question); // its tiles are in ask_memory()

// Points of the model cell, put where the question says and reduced.
void say_hex_point(const char *name, asked question, tb_hex_point point);
void say_hex_mesh(asked question, const tb_hex_mesh *mesh);
// The whole answer to hex.map, or its error.
void say_hex_map(const tb_hex_map *map);

// For a tb_hex_sink: each adds an item to the open list, or does nothing.
bool say_hex_vertex(void *context, size_t cell, tb_hex_vertex vertex);
bool say_hex_triangle(void *context, uint64_t a, uint64_t b, uint64_t c);
bool skip_hex_vertex(void *context, size_t cell, tb_hex_vertex vertex);
bool skip_hex_triangle(void *context, uint64_t a, uint64_t b, uint64_t c);

enum { HEX_CAUSE_SIZE = 160 };
// Why tb_hex_map_stream() returned TB_INVALID or TB_NO_MEMORY.
const char *hex_map_cause(const tb_hex_map *map, tb_status status,
                          char cause[HEX_CAUSE_SIZE]);

#endif
