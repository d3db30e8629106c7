// Reading a map's question, checking its rivers and cutting it down.
#include "oracle/topics/hex/map.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool hex_is_map(const json_t *question) {
    return json_object_get(question, "size") != NULL;
}

hex_map hex_map_read(const json_t *question) {
    const json_t *size = json_object_get(question, "size");
    return (hex_map){question, json_integer_value(json_array_get(size, 0)),
                     json_integer_value(json_array_get(size, 1))};
}

hex_place hex_place_of(const hex_map *map, size_t index) {
    return (hex_place){(int64_t)index % map->columns, (int64_t)index / map->columns};
}

size_t hex_index_of(const hex_map *map, hex_place place) {
    return (size_t)(place.r * map->columns + place.q);
}

hex_place hex_across(hex_place place, int side) {
    static const hex_place steps[6] = {{0, 1},  {1, 0},  {1, -1},
                                       {0, -1}, {-1, 0}, {-1, 1}};
    return (hex_place){place.q + steps[side % 6].q, place.r + steps[side % 6].r};
}

bool hex_on_map(const hex_map *map, hex_place place) {
    return place.q >= 0 && place.q < map->columns && place.r >= 0 &&
           place.r < map->rows;
}

static json_t *item_at(const hex_map *map, const char *list, hex_place place) {
    return json_array_get(json_object_get(map->question, list),
                          hex_index_of(map, place));
}

hex_river hex_river_at(const hex_map *map, hex_place place) {
    const char *word = json_string_value(item_at(map, "rivers", place));
    if (!word)
        return (hex_river){HEX_NO_SIDE, HEX_NO_SIDE};
    size_t arrow = strcspn(word, ">");
    char *in = must_copy_part(word, arrow);
    hex_river river = {hex_side_named(in), hex_side_named(word + arrow + 1)};
    free(in);
    return river;
}

int64_t hex_height_at(const hex_map *map, hex_place place) {
    return json_integer_value(item_at(map, "heights", place));
}

json_t *hex_river_json(hex_river river) {
    if (river.in == river.out)
        return json_null();
    return json_sprintf("%s>%s", river.in < 0 ? "" : hex_side_name(river.in),
                        river.out < 0 ? "" : hex_side_name(river.out));
}

hex_cell hex_cell_at(const hex_map *map, hex_place place) {
    hex_cell cell = hex_cell_read(map->question);
    hex_river river = hex_river_at(map, place);
    cell.in = river.in;
    cell.out = river.out;
    cell.centre = hex_centre(place.q, place.r, hex_height_at(map, place));
    cell.centre.owner = hex_index_of(map, place);
    return cell;
}

static bool is_carried_on(const hex_map *map, hex_place place, bool leaving,
                          text *cause) {
    hex_river ours = hex_river_at(map, place);
    int side = leaving ? ours.out : ours.in;
    if (side == HEX_NO_SIDE || !hex_on_map(map, hex_across(place, side)))
        return true;
    hex_place other = hex_across(place, side);
    hex_river theirs = hex_river_at(map, other);
    if ((leaving ? theirs.in : theirs.out) == (side + 3) % 6)
        return true;
    text_printf(
        cause,
        "rivers: the river of cell [%" PRId64 ",%" PRId64 "] %s by %s, but none "
        "%s cell [%" PRId64 ",%" PRId64 "] by %s",
        place.q, place.r, leaving ? "leaves" : "comes in", hex_side_name(side),
        leaving ? "comes into" : "leaves", other.q, other.r, hex_side_name(side + 3));
    return false;
}

bool hex_validate_map(const json_t *question, text *cause) {
    hex_map map = hex_map_read(question);
    for (size_t i = 0; i < (size_t)(map.columns * map.rows); i++)
        if (!is_carried_on(&map, hex_place_of(&map, i), false, cause) ||
            !is_carried_on(&map, hex_place_of(&map, i), true, cause))
            return false;
    return true;
}

json_t *hex_map_crop(const hex_map *map, hex_place first, hex_place end) {
    static const char *const lists[] = {"heights", "rivers", "colours"};
    json_t *cropped = json_copy((json_t *)map->question);
    json_object_set_new(cropped, "size",
                        json_pack("[II]", (json_int_t)(end.q - first.q),
                                  (json_int_t)(end.r - first.r)));
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!json_object_get(cropped, lists[i]))
            continue;
        json_t *kept = json_array();
        for (int64_t r = first.r; r < end.r; r++)
            for (int64_t q = first.q; q < end.q; q++)
                json_array_append_new(
                    kept, json_deep_copy(item_at(map, lists[i], (hex_place){q, r})));
        json_object_set_new(cropped, lists[i], kept);
    }
    return cropped;
}

// Makes each river that crosses the map's edge begin or end there instead.
static json_t *sealed(json_t *question) {
    hex_map map = hex_map_read(question);
    json_t *rivers = json_object_get(question, "rivers");
    for (size_t i = 0; i < json_array_size(rivers); i++) {
        hex_place place = hex_place_of(&map, i);
        hex_river river = hex_river_at(&map, place);
        if (river.in != HEX_NO_SIDE && !hex_on_map(&map, hex_across(place, river.in)))
            river.in = HEX_NO_SIDE;
        if (river.out != HEX_NO_SIDE && !hex_on_map(&map, hex_across(place, river.out)))
            river.out = HEX_NO_SIDE;
        json_array_set_new(rivers, i, hex_river_json(river));
    }
    return question;
}

// A river may cross the map's edge, so any part of a valid map is valid.
void hex_shrink_map(const json_t *question, json_t *candidates) {
    hex_map map = hex_map_read(question);
    const hex_place crops[4][2] = {{{0, 0}, {map.columns - 1, map.rows}},
                                   {{0, 0}, {map.columns, map.rows - 1}},
                                   {{1, 0}, {map.columns, map.rows}},
                                   {{0, 1}, {map.columns, map.rows}}};
    for (size_t i = 0; i < COUNT_OF(crops); i++) {
        if ((i % 2 ? map.rows : map.columns) == 1)
            continue;
        json_t *cropped = hex_map_crop(&map, crops[i][0], crops[i][1]);
        json_array_append_new(candidates, sealed(json_deep_copy(cropped)));
        json_array_append_new(candidates, cropped);
    }
}
