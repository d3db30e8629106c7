int64_t gap_to_line(int32_t at, int32_t size, bool backwards) {
    tb_tile_place place;
    tb_tile_locate(at, size, &place);
    return backwards ? place.offset : size - place.offset;
}
