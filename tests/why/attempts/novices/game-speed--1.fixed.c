tb_point next_speed(tb_point speed, tb_point moved) {
    tb_point velocity = speed;
    if (moved.x != speed.x)
        velocity.x = 0;
    if (moved.y != speed.y)
        velocity.y = 0;
    return velocity;
}
