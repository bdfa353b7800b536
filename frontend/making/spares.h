/* Handles that serve one thread at a time, kept between jobs so that each thread needs only one. */
#ifndef FRONTEND_MAKING_SPARES_H
#define FRONTEND_MAKING_SPARES_H

/* NULL if there is none, and the caller makes one. */
void *spare_take(void);

/* It ignores NULL. */
void spare_keep(void *handle);

#endif
