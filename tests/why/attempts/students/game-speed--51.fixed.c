tb_point next_speed(tb_point speed, tb_point moved) {
    tb_point next = speed;
    if (moved.x != speed.x)
        next.x = 0;
    if (moved.y != speed.y)
        next.y = 0;
    return next;
}
