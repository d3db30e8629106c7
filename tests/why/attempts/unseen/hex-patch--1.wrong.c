static bool same(tb_hex_point p, tb_hex_point q) {
    return p.x == q.x && p.z == q.z && p.sunk == q.sunk;
}

static bool on_rim(tb_hex_point p) {
    return abs(p.x) == 11520 || abs(p.z) == 11520;
}

static bool has_edge(const tb_hex_mesh *mesh, tb_hex_point p, tb_hex_point q) {
    for (size_t t = 0; t < mesh->count; t++)
        for (int k = 0; k < 3; k++)
            if (same(mesh->triangles[t][k], p) && same(mesh->triangles[t][(k + 1) % 3], q))
                return true;
    return false;
}

void patch(tb_hex_mesh *mesh) {
    tb_hex_point from[228], to[228];
    int n = 0;
    for (size_t t = 0; t < mesh->count; t++) {
        for (int k = 0; k < 3; k++) {
            tb_hex_point p = mesh->triangles[t][k];
            tb_hex_point q = mesh->triangles[t][(k + 1) % 3];
            if (on_rim(p) || on_rim(q) || has_edge(mesh, q, p))
                continue;
            from[n] = p;
            to[n] = q;
            n++;
        }
    }
    for (int i = 1; i < n; i++) {
        if (same(from[i], to[0])) {
            tb_hex_add(mesh, to[0], from[0], to[i]);
            return;
        }
    }
}
