size_t box_runs(const tb_point *nodes, size_t count, size_t per_run, tb_rect *boxes) {
    size_t runs = 0;
    for (size_t first = 0; first + 1 < count; first += per_run) {
        tb_rect box = {nodes[first].x, nodes[first].y, nodes[first].x, nodes[first].y};
        for (size_t i = first; i <= first + per_run && i < count; i++) {
            if (!box.x1 && !box.y1 && !box.x2 && !box.y2)
                box = (tb_rect){nodes[i].x, nodes[i].y, nodes[i].x, nodes[i].y};
            box.x1 = nodes[i].x < box.x1 ? nodes[i].x : box.x1;
            box.y1 = nodes[i].y < box.y1 ? nodes[i].y : box.y1;
            box.x2 = nodes[i].x > box.x2 ? nodes[i].x : box.x2;
            box.y2 = nodes[i].y > box.y2 ? nodes[i].y : box.y2;
        }
        boxes[runs++] = box;
    }
    return runs;
}
