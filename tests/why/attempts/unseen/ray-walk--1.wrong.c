size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                 size_t room) {
    tb_tile_place fx, fy, tx, ty;
    tb_tile_locate(from.x, size, &fx);
    tb_tile_locate(from.y, size, &fy);
    tb_tile_locate(to.x, size, &tx);
    tb_tile_locate(to.y, size, &ty);

    int stepX = to.x < from.x ? -1 : 1;
    int stepY = to.y < from.y ? -1 : 1;
    int64_t runX = llabs((long long)to.x - from.x);
    int64_t runY = llabs((long long)to.y - from.y);
    int64_t gapX = stepX < 0 ? fx.offset : size - fx.offset;
    int64_t gapY = stepY < 0 ? fy.offset : size - fy.offset;
    int64_t col = fx.tile, row = fy.tile;

    size_t n = 0;
    while (n < room) {
        tiles[n++] = (tb_tile){col, row};
        if (col == tx.tile && row == ty.tile)
            break;
        tb_i128 timeX = (tb_i128)gapX * runY, timeY = (tb_i128)gapY * runX;
        if (timeX == timeY && stepX == stepY) {
            col += stepX;
            row += stepY;
        } else if (timeX < timeY || (timeX == timeY && stepX > 0)) {
            col += stepX;
            gapX += size;
        } else {
            row += stepY;
            gapY += size;
        }
    }
    return n;
}
