static bool has_edge(const tb_hex_mesh *mesh, tb_hex_point a, tb_hex_point b) {
    for (size_t t = 0; t < mesh->count; t++)
        for (int i = 0; i < 3; i++) {
            tb_hex_point p = mesh->triangles[t][i], q = mesh->triangles[t][(i + 1) % 3];
            if (p.x == a.x && p.z == a.z && q.x == b.x && q.z == b.z)
                return true;
        }
    return false;
}

void patch(tb_hex_mesh *mesh) {
    tb_hex_point found[3] = {{0}};
    int n = 0;
    for (size_t t = 0; t < mesh->count; t++)
        for (int i = 0; i < 3; i++) {
            tb_hex_point p = mesh->triangles[t][i], q = mesh->triangles[t][(i + 1) % 3];
            bool inside = abs(p.x) < 11520 && abs(p.x) / 2 + abs(p.z) < 11520;
            if (inside && n < 3 && !has_edge(mesh, q, p))
                found[n++] = p;
        }
    int swap = has_edge(mesh, found[0], found[1]);
    tb_hex_add(mesh, found[swap], found[!swap], found[2]);
}
