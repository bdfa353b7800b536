/* The product's own format, which docs/formats.md describes. text.c reads it. */
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "formats/format.h"

qed_status text_write(const qed_puzzle *puzzle, uint64_t index, FILE *out, qed_error *error);

#endif
