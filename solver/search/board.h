/* The general search's candidates, with the trail that undoes changes to them. */
#ifndef SOLVER_SEARCH_BOARD_H
#define SOLVER_SEARCH_BOARD_H

#include "core/puzzle.h"
#include "solver/search/model.h"

/* A cell, and the digits that it had before it lost some. */
struct change {
    digit_set before;
    int cell;
};

/* It starts zeroed, and may be loaded again with another puzzle. */
struct board {
    const struct model *model;
    LIST(digit_set) options; /* for each cell; never empty */
    LIST(struct change) trail;
    size_t woken;          /* the changes before this one have woken their constraints */
    int_list placed;       /* cells whose one digit is still to be struck from their groups */
    LIST(uint64_t) agenda; /* the constraints to revise, a bit each */
    const int *culprits;   /* the cells of the constraint that last failed */
    int culprit_count;
};

/* False when memory runs out. Otherwise nothing below allocates. */
bool board_reserve(struct board *board, const struct model *model);
void board_free(struct board *board);

/* These three return false on a contradiction, after which the board must be undone. */
bool board_load(struct board *board, const qed_puzzle *puzzle);
bool board_propagate(struct board *board);

static inline bool board_narrow(struct board *board, int cell, digit_set allowed)
{
    digit_set before = board->options.items[cell], after = before & allowed;
    if (after == before)
        return true;
    if (!after)
        return false;
    board->options.items[cell] = after;
    board->trail.items[board->trail.count++] = (struct change){before, cell};
    if (digits_single(after))
        board->placed.items[board->placed.count++] = cell;
    return true;
}

/* Goes back to when the trail had this length, which must have been after a propagation. */
void board_undo(struct board *board, size_t mark);

#endif
