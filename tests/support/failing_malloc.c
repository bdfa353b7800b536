/* Failing each of the library's allocations in turn, through the linker's --wrap. */
#include "tests/support/failing_malloc.h"

#include "tests/support/support.h"

/* Counts down to the allocation that fails; negative when none will. */
static _Thread_local long until_failure = -1;

static bool fails_now(void)
{
    return until_failure >= 0 && until_failure-- == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return fails_now() ? NULL : __real_##name arguments;                                       \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(strdup, (const char *text), (text))
WRAP(strndup, (const char *text, size_t length), (text, length))
/* NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses) */

void fail_each_allocation(qed_status (*work)(void *context, qed_error *error), void *context)
{
    long noticed = 0;
    for (long turn = 0;; turn++) {
        qed_error error = {0};
        until_failure = turn;
        qed_status status = work(context, &error);
        bool one_failed = until_failure < 0;
        until_failure = -1;
        if (status != QED_OK && !(one_failed && status == QED_ERROR_MEMORY))
            give_up(error.message, __FILE__, __LINE__);
        noticed += status == QED_ERROR_MEMORY;
        if (!one_failed)
            break;
    }
    REQUIRE(noticed > 0);
}
