/* qedoku: certificates of uniqueness. Include <qedoku.h>. */
#ifndef QEDOKU_PROOF_H
#define QEDOKU_PROOF_H

#include "solve.h"

#endif
