// A whole map, held in memory.
#ifndef ORACLE_TOPICS_HEX_MAP_H
#define ORACLE_TOPICS_HEX_MAP_H

#include "oracle/topics/hex/cell.h"

typedef struct {
    const json_t *question;
    int64_t columns, rows;
} hex_map;

typedef struct {
    int64_t q, r;
} hex_place;

typedef struct {
    int in, out;
} hex_river;

typedef struct {
    size_t cells, bridges, corners, vertices, triangles;
} hex_counts;

bool hex_is_map(const json_t *question);
hex_map hex_map_read(const json_t *question);
hex_place hex_place_of(const hex_map *map, size_t index);
size_t hex_index_of(const hex_map *map, hex_place place);
hex_place hex_across(hex_place place, int side);
bool hex_on_map(const hex_map *map, hex_place place);
hex_river hex_river_at(const hex_map *map, hex_place place);
int64_t hex_height_at(const hex_map *map, hex_place place);
json_t *hex_river_json(hex_river river);
// Its points' owner is the cell's index.
hex_cell hex_cell_at(const hex_map *map, hex_place place);
// Counted without building anything.
hex_counts hex_count_parts(const hex_map *map);
void hex_add_map(hex_soup *soup, const hex_map *map);
// A new question for the cells from `first` up to, but not including, `end`.
json_t *hex_map_crop(const hex_map *map, hex_place first, hex_place end);

bool hex_validate_map(const json_t *question, text *cause);
json_t *hex_solve_map(const json_t *question);
void hex_shrink_map(const json_t *question, json_t *candidates);

#endif
