bool on_floor(tb_rect box, const tb_rect *walls, size_t count)
{
    bool isGrounded = false;
    for (size_t i = 0; i < count; i++)
    {
        tb_rect ground = walls[i];
        if (ground.y2 != box.y1) continue;

        bool leftFoot = box.x1 >= ground.x1 && box.x1 < ground.x2;
        bool rightFoot = box.x2 > ground.x1 && box.x2 <= ground.x2;
        if (leftFoot || rightFoot || (box.x1 < ground.x1 && ground.x2 < box.x2))
            isGrounded = true;
    }
    return isGrounded;
}
