/* The deductions that the presolver makes, and the one way in which they change its state. */
#ifndef SOLVER_PRESOLVE_DEDUCTIONS_H
#define SOLVER_PRESOLVE_DEDUCTIONS_H

#include "solver/presolve/presolve.h"

/* Leaves a cell only those of its options that are in `kept`. */
static inline void presolve_keep(struct presolve *presolve, int cell, digit_set kept)
{
    digit_set *options = &presolve->options.items[cell];
    if (!(*options & ~kept))
        return;
    if (!(*options & kept)) {
        presolve->contradiction = true;
        return;
    }
    *options &= kept;
    presolve->changed.items[cell] = ++presolve->clock;
    if (digits_single(*options)) {
        presolve->settled.items[presolve->settled.count++] = cell;
        presolve->open_cells--;
    }
}

/* A required digit with one place goes there. */
void deduce_hidden_singles(struct presolve *presolve, int index);

/* A cell that sees every place for a required digit cannot hold it; and naked and hidden pairs. */
void deduce_locked_digits(struct presolve *presolve, int index);

/* Some cells of a large group outnumber their digits, which CaDiCaL might never show. */
void deduce_crowding(struct presolve *presolve, int index);

/* A digit that no way of making the total uses goes; one that every way uses is required. */
void deduce_from_sum(struct presolve *presolve, const struct sum *sum);

#endif
