/* Striking the candidates that a sum rules out. Each is false on a contradiction. */
#ifndef SOLVER_SEARCH_SUMS_H
#define SOLVER_SEARCH_SUMS_H

#include "solver/search/board.h"

bool cage_revise(struct board *board, const struct constraint *cage);
bool balance_revise(struct board *board, const struct constraint *balance);

#endif
