tb_hex_point dry_tip(int out, int side) {
    tb_hex_sector sector;
    tb_hex_sector_of((tb_hex_river){(out + 3) % 6, out}, side, TB_HEX_STEP, &sector);
    return sector.centre;
}
