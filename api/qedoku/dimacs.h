/* qedoku: exchanging formulas and answers with other SAT solvers. Include <qedoku.h>. */
#ifndef QEDOKU_DIMACS_H
#define QEDOKU_DIMACS_H

#include "solve.h"

#endif
