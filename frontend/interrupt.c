/* Stopping early. The handlers stay in place, since timeout(1) sends its signal twice. */
#include "frontend/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int signal_received;
static atomic_bool stopping;

static void on_signal(int number)
{
    signal_received = number;
    stopping = true;
}

void interrupt_install(void)
{
    const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction inherited;
        sigaction(numbers[i], NULL, &inherited);
        /* nohup must keep working. */
        if (numbers[i] != SIGHUP || inherited.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
    /* A closed pipe and a file size limit are then failed writes like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool must_stop(void *unused)
{
    (void)unused;
    return atomic_load_explicit(&stopping, memory_order_relaxed);
}

bool was_interrupted(void)
{
    return signal_received != 0;
}

void stop_all_work(void)
{
    stopping = true;
}

void interrupt_pass_on(void)
{
    if (signal_received && signal_received != SIGINT) {
        signal(signal_received, SIG_DFL);
        raise(signal_received);
    }
}
