/* A classic 9x9 puzzle's rating on Sudoku Explainer's scale: that of its hardest step, when the
 * cheapest is always taken. */
#ifndef LOGIC_RATING_H
#define LOGIC_RATING_H

#include "logic/walk.h"

/* Solves the indexed sheet of a unique puzzle as far as it can, and returns the rating in tenths.
 * The rating must be known to be at least `floor`. */
int rate_sheet(struct logic *logic, int floor);

/* What the rating must be at least, if a walk used these techniques. */
int rating_floor(technique_set used);

#endif
