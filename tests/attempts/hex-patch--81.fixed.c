static bool same(tb_hex_point a, tb_hex_point b) {
    return a.x == b.x && a.z == b.z;
}

static bool has_edge(const tb_hex_mesh *mesh, tb_hex_point from, tb_hex_point to) {
    for (size_t i = 0; i < mesh->count; i++)
        for (int j = 0; j < 3; j++)
            if (same(mesh->triangles[i][j], from) &&
                same(mesh->triangles[i][(j + 1) % 3], to))
                return true;
    return false;
}

static bool is_inner(tb_hex_point p) {
    return abs(p.x) < TB_HEX_TICKS && abs(p.x) / 2 + abs(p.z) < TB_HEX_TICKS;
}

void patch(tb_hex_mesh *mesh) {
    tb_hex_point from[228], to[228];
    int n = 0;
    for (size_t i = 0; i < mesh->count; i++)
        for (int j = 0; j < 3; j++) {
            tb_hex_point a = mesh->triangles[i][j], b = mesh->triangles[i][(j + 1) % 3];
            if (is_inner(a) && is_inner(b) && !has_edge(mesh, b, a))
                from[n] = a, to[n++] = b;
        }
    tb_hex_add(mesh, to[0], from[0], same(from[1], to[0]) ? to[1] : from[1]);
}
