/* The cells around a cell, and its mirror images. */
#include "generator/geometry.h"

int patch_around(struct extent extent, const int *part_of, int start, int limit, int *patch)
{
    bool listed[MOST_GRID_CELLS] = {false};
    int count = 0;
    patch[count++] = start;
    listed[start] = true;
    for (int next = 0; next < count; next++) {
        int beside[4];
        for (int i = cells_beside(extent, patch[next], beside); i-- > 0 && count < limit;)
            if (!listed[beside[i]] && part_of[beside[i]] == part_of[start]) {
                listed[beside[i]] = true;
                patch[count++] = beside[i];
            }
    }
    return count;
}

static const unsigned motions_of[] = {
    [QED_SYMMETRY_NONE] = 1,
    [QED_SYMMETRY_ROTATE_180] = 1 | 1 << (FLIP_ROWS + FLIP_COLS),
    [QED_SYMMETRY_ROTATE_90] = ROTATIONS,
    [QED_SYMMETRY_MIRROR] = 1 | 1 << FLIP_COLS,
    [QED_SYMMETRY_FLIP] = 1 | 1 << FLIP_ROWS,
    [QED_SYMMETRY_DIAGONAL] = 1 | 1 << TRANSPOSE,
    [QED_SYMMETRY_FULL] = ALL_MOTIONS,
};

int symmetry_images(struct extent extent, qed_symmetry symmetry, int cell, int images[MOTIONS])
{
    int count = 0;
    for (unsigned rest = motions_of[symmetry]; rest; rest &= rest - 1) {
        int motion = __builtin_ctz(rest), row = cell / extent.cols, col = cell % extent.cols;
        if (motion & FLIP_ROWS)
            row = extent.rows - 1 - row;
        if (motion & FLIP_COLS)
            col = extent.cols - 1 - col;
        images[count++] = motion & TRANSPOSE ? col * extent.cols + row : row * extent.cols + col;
    }
    return count;
}

bool symmetry_needs_square(qed_symmetry symmetry)
{
    return motions_of[symmetry] >> TRANSPOSE != 0;
}
