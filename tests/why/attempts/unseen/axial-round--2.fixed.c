static int64_t FloorDiv(int64_t a, int64_t b)
{
    return a / b - (a % b < 0 ? 1 : 0);
}

tb_axial round_axial(int64_t q, int64_t r, int64_t den)
{
    int64_t baseQ = FloorDiv(q, den), baseR = FloorDiv(r, den);
    tb_axial closest = {0, 0};
    tb_i128 closestDist = -1;
    for (int64_t cr = baseR; cr <= baseR + 1; cr++)
    {
        for (int64_t cq = baseQ; cq <= baseQ + 1; cq++)
        {
            tb_i128 dq = q - cq * den;
            tb_i128 dr = r - cr * den;
            tb_i128 dist = dq * dq + dr * dr + dq * dr;
            if (closestDist < 0 || dist < closestDist)
            {
                closestDist = dist;
                closest = (tb_axial){(int32_t)cq, (int32_t)cr};
            }
        }
    }
    return closest;
}
