static int64_t FloorDiv(int64_t a, int64_t b)
{
    int64_t d = a / b;
    return a % b < 0 ? d - 1 : d;
}

tb_axial round_axial(int64_t q, int64_t r, int64_t den)
{
    int64_t q0 = FloorDiv(q, den), r0 = FloorDiv(r, den);
    tb_axial closest = {0, 0};
    tb_i128 closestDist = -1;
    for (int64_t cr = r0; cr <= r0 + 1; cr++)
    {
        for (int64_t cq = q0; cq <= q0 + 1; cq++)
        {
            tb_i128 dq = q - cq * den, dr = r - cr * den;
            tb_i128 ds = dq - dr;
            tb_i128 dist = dq * dq + dr * dr + ds * ds;
            if (closestDist < 0 || dist < closestDist)
            {
                closestDist = dist;
                closest = (tb_axial){(int32_t)cq, (int32_t)cr};
            }
        }
    }
    return closest;
}
