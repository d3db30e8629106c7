void hit(size_t bullet, size_t ship); // the grader supplies this

void find_hits(const tb_rect *bullets, size_t bullet_count, const tb_rect *ships,
               size_t ship_count) {
    size_t b = 0, s = 0;
    while (b < bullet_count && s < ship_count) {
        if (bullets[b].x1 <= ships[s].x1) {
            for (size_t k = s; k < ship_count && ships[k].x1 <= bullets[b].x2; k++)
                if (tb_rect_meets(bullets[b], ships[k]))
                    hit(b, k);
            b++;
        } else {
            for (size_t k = b; k < bullet_count && bullets[k].x1 <= ships[s].x2; k++)
                if (tb_rect_meets(ships[s], bullets[k]))
                    hit(k, s);
            s++;
        }
    }
}
