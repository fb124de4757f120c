/* The linker puts this in the place of each call that starts a thread, in every test that is not
 * among the threaded_tests of tests/CMakeLists.txt. So no thread goes unseen by ThreadSanitizer. */
#include <stdio.h>
#include <stdlib.h>

void refuse_thread(void)
{
    fputs("This test starts a thread: add it to threaded_tests in tests/CMakeLists.txt\n", stderr);
    abort();
}
