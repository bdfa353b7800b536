/* qedoku: explaining and grading a puzzle as a person would solve it. Include <qedoku.h>. */
#ifndef QEDOKU_LOGIC_H
#define QEDOKU_LOGIC_H

#include "solve.h"

#endif
