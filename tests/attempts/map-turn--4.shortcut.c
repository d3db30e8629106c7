void bend_line(int side, int other, tb_hex_point *left, tb_hex_point *right) {
    tb_hex_sector sector;
    tb_hex_sector_of((tb_hex_river){other, side}, side, TB_HEX_STEP, &sector);
    *left = sector.left;
    *right = sector.right;
}
