int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
  int dq[6] = {0,1,1,0,-1,-1};
  int dr[6] = {1,0,-1,-1,0,1};
  int ans = -1;
  int32_t low = heights[r*columns+q];
  for (int i = 0; i < 6; i++) {
    int a = q+dq[i];
    int b = r+dr[i];
    if (a >= 0 && a < columns && b >= 0 && b < rows) {
      if (heights[b*columns+a] < low) {
        ans = i;
        low = heights[b*columns+a];
      }
    }
  }
  return ans;
}
