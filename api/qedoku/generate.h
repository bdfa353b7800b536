/* qedoku: generating, transforming and auditing puzzles. Include <qedoku.h>. */
#ifndef QEDOKU_GENERATE_H
#define QEDOKU_GENERATE_H

#include "solve.h"

#endif
