void hit(size_t bullet, size_t ship); // the grader supplies this

void find_hits(const tb_rect *bullets, size_t bullet_count, const tb_rect *ships,
               size_t ship_count) {
    size_t b = 0, s = 0;
    while (b < bullet_count && s < ship_count) {
        if (bullets[b].x1 <= ships[s].x1) {
            for (size_t i = s; i < bullet_count && i < ship_count && ships[i].x1 <= bullets[b].x2; i++)
                if (tb_rect_meets(bullets[b], ships[i]))
                    hit(b, i);
            b++;
        } else {
            for (size_t i = b; i < bullet_count && bullets[i].x1 <= ships[s].x2; i++)
                if (tb_rect_meets(bullets[i], ships[s]))
                    hit(i, s);
            s++;
        }
    }
}
