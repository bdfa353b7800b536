/* Handles that are kept between jobs. A run has only one sort of them. */
#include "frontend/making/spares.h"

#include <pthread.h>
#include <stdlib.h>

#include "frontend/messages.h"

struct spare {
    void *handle;
    struct spare *next;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct spare *spares;

void *spare_take(void)
{
    pthread_mutex_lock(&lock);
    struct spare *spare = spares;
    spares = spare ? spare->next : NULL;
    pthread_mutex_unlock(&lock);
    void *handle = spare ? spare->handle : NULL;
    free(spare);
    return handle;
}

void spare_keep(void *handle)
{
    if (!handle)
        return;
    struct spare *spare = allocate(1, sizeof *spare);
    pthread_mutex_lock(&lock);
    *spare = (struct spare){handle, spares};
    spares = spare;
    pthread_mutex_unlock(&lock);
}
