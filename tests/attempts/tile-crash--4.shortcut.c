int32_t tile_of(int32_t pixel, int32_t size) {
    tb_tile_place place;
    tb_tile_locate(pixel, size, &place);
    return place.tile;
}
