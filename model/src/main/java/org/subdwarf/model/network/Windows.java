package org.subdwarf.model.network;

/**
 * The geometry of shifted windows on a square grid of tokens (section 3.2.2). An order lists tokens
 * by their row-major places on the grid.
 */
record Windows(int side, int shift) {
  static final int SIDE = 3;
  static final int TOKENS = SIDE * SIDE;

  /** The number of displacements between two tokens of a window. */
  static final int OFFSETS = (2 * SIDE - 1) * (2 * SIDE - 1);

  private static final float MASKED = -100;

  int count() {
    return side * side / TOKENS;
  }

  /** The tokens by their place in a window, and then by window. */
  int[] order() {
    int[] order = new int[side * side];
    for (int place = 0; place < TOKENS; place++) {
      for (int window = 0; window < count(); window++) {
        order[place * count() + window] =
            row(window, place) % side * side + column(window, place) % side;
      }
    }
    return order;
  }

  /**
   * For each window and pair of tokens, what keeps those apart that the cyclic shift has joined.
   */
  float[] mask() {
    float[] mask = new float[count() * TOKENS * TOKENS];
    for (int i = 0; i < mask.length; i++) {
      int window = i / (TOKENS * TOKENS);
      mask[i] = region(window, i / TOKENS % TOKENS) == region(window, i % TOKENS) ? 0 : MASKED;
    }
    return mask;
  }

  /** For each pair of tokens, its row in the table of relative position bias. */
  static int[] offsets() {
    int[] offsets = new int[TOKENS * TOKENS];
    for (int i = 0; i < offsets.length; i++) {
      int query = i / TOKENS;
      int key = i % TOKENS;
      int down = query / SIDE - key / SIDE + SIDE - 1;
      int across = query % SIDE - key % SIDE + SIDE - 1;
      offsets[i] = down * (2 * SIDE - 1) + across;
    }
    return offsets;
  }

  /** The tokens by their corner of a 2×2 patch (section 3.2.1), and then by patch. */
  static int[] mergeOrder(int side) {
    int half = side / 2;
    int[] order = new int[side * side];
    for (int i = 0; i < order.length; i++) {
      int corner = i / (half * half);
      int patch = i % (half * half);
      order[i] = (patch / half * 2 + corner % 2) * side + patch % half * 2 + corner / 2;
    }
    return order;
  }

  private int region(int window, int place) {
    return row(window, place) / side * 2 + column(window, place) / side;
  }

  private int row(int window, int place) {
    return window / (side / SIDE) * SIDE + place / SIDE + shift;
  }

  private int column(int window, int place) {
    return window % (side / SIDE) * SIDE + place % SIDE + shift;
  }
}
