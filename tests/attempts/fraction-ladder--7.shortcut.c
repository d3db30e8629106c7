int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    return tb_fraction_compare((tb_fraction){false, p, q}, (tb_fraction){false, r, s});
}
