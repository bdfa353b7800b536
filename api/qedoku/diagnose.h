/* qedoku: mending a draft, and judging a player's grid. Include <qedoku.h>. */
#ifndef QEDOKU_DIAGNOSE_H
#define QEDOKU_DIAGNOSE_H

#include "solve.h"

#endif
