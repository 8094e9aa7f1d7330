// Linked into a C or C++ program, this aborts it after a second.

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void stop(int signal_number) {
    (void)signal_number;
    abort();
}

__attribute__((constructor)) static void set_alarm(void) {
    signal(SIGALRM, stop);
    alarm(1);
}
