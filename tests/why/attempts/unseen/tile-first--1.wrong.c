int32_t tile_of(int32_t pixel, int32_t size)
{
    float tiles = (float)pixel / size;
    return (int32_t)floor(tiles);
}
