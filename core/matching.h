/* Whether cells that must all differ have enough digits between them. */
#ifndef CORE_MATCHING_H
#define CORE_MATCHING_H

#include "core/digits.h"

/* Returns 0 if each of the `count` cells, at most 64, can get a digit of its own. Otherwise it
 * returns, as bits, the positions of some cells that outnumber their digits. */
uint64_t crowded_cells(const digit_set *options, int count);

#endif
