tb_rect cover(tb_rect box, tb_point move) {
    return (tb_rect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
}
