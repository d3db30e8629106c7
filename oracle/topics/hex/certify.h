// What must hold of each answer, checked by other means than built it.
#ifndef ORACLE_TOPICS_HEX_CERTIFY_H
#define ORACLE_TOPICS_HEX_CERTIFY_H

#include "oracle/topics/hex/map.h"

void hex_certify_sector(const hex_cell *cell, int side, const hex_sector *sector);
void hex_certify_cell(const hex_cell *cell, const hex_soup *soup);
void hex_certify_map(const hex_map *map, const hex_soup *soup, const hex_mesh *mesh);

#endif
