static bool same(tb_hex_point p, tb_hex_point q) {
    return p.x == q.x && p.z == q.z && p.sunk == q.sunk;
}

static bool on_rim(tb_hex_point p) {
    return abs(p.x) == 11520 || abs(p.x) + 2 * abs(p.z) == 2 * 11520;
}

static bool has_edge(tb_hex_mesh *mesh, tb_hex_point from, tb_hex_point to) {
    for (size_t t = 0; t < mesh->count; t++)
        for (int k = 0; k < 3; k++)
            if (same(mesh->triangles[t][k], from) && same(mesh->triangles[t][(k + 1) % 3], to))
                return true;
    return false;
}

void patch(tb_hex_mesh *mesh) {
    tb_hex_point starts[228], ends[228];
    int n = 0;
    for (size_t t = 0; t < mesh->count; t++) {
        for (int k = 0; k < 3; k++) {
            tb_hex_point p = mesh->triangles[t][k], q = mesh->triangles[t][(k + 1) % 3];
            if (!on_rim(p) && !has_edge(mesh, q, p)) {
                starts[n] = p;
                ends[n] = q;
                n++;
            }
        }
    }
    if (n < 3)
        return;
    tb_hex_point third = ends[1];
    tb_hex_add(mesh, ends[0], starts[0], third);
}
