tb_hex_point dry_tip(int out, int side) {
    int corner;
    switch ((side - out + 6) % 6) {
    case 1:
    case 2:
        corner = out + 2;
    default:
        corner = out - 1;
    }
    return tb_hex_mix((tb_hex_point){0}, tb_hex_corner(corner), 1, 4);
}
