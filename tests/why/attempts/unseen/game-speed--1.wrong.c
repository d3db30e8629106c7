tb_point next_speed(tb_point speed, tb_point moved) {
    if (moved.x < speed.x) speed.x = 0;
    if (moved.y < speed.y) speed.y = 0;
    return speed;
}
