typedef struct {
    int32_t x, y, width, height;
} wrapped;

bool wrapped_meet(wrapped a, wrapped b, int32_t size) {
    for (int i = 0; i <= 1; i++) {
        for (int j = 0; j <= 1; j++) {
            int64_t bx = b.x + (int64_t)i * size;
            int64_t by = b.y + (int64_t)j * size;
            bool x_ok = bx <= (int64_t)a.x + a.width && a.x <= bx + b.width;
            bool y_ok = by <= (int64_t)a.y + a.height && a.y <= by + b.height;
            if (x_ok && y_ok)
                return true;
        }
    }
    return false;
}
