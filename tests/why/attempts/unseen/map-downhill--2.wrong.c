int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
  int aq[] = {0,1,1,0,-1,-1};
  int ar[] = {1,0,-1,-1,0,1};
  int best = -1;
  int32_t low = heights[r*columns+q];
  for (int i = 0; i < 6; i++) {
    int x = q+aq[i], y = r+ar[i];
    if (x > 0 && x < columns && y > 0 && y < rows) {
      int32_t h = heights[y*columns+x];
      if (h < low) {
        best = i;
      }
    }
  }
  return best;
}
