#include "sim/crew.h"
#include "support/test.h"

#include <sys/resource.h>

static void note_niceness(void *context, Progress leave)
{
    (void)leave;
    *(int *)context = getpriority(PRIO_PROCESS, 0);
}

TEST(an_errand_gives_way_to_the_thread_that_started_it)
{
    const int own = getpriority(PRIO_PROCESS, 0);
    int errands = own;
    errand_end(errand_start(note_niceness, &errands, NULL));
    assert_int_equal(getpriority(PRIO_PROCESS, 0), own);
#ifdef __linux__
    assert_int_equal(errands, int_min(own + 10, 19));
#endif
}
