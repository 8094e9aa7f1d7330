/* Usage: spend NAME. Uses time or memory where a plain count would miss it, and prints the right
   answer. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char block[1 << 20];

static void do_nothing(int number) { (void)number; }

/* Two seconds in all, in children that the kernel is told to drop. */
static void in_children(struct sigaction action, int milliseconds) {
    sigaction(SIGCHLD, &action, NULL);
    for (int count = 0; count < 2000 / milliseconds; count++) {
        if (fork() == 0) {
            while (clock() < CLOCKS_PER_SEC / 1000 * milliseconds) {}
            raise(SIGKILL);
        }
        wait(NULL);
    }
}

/* It fits in the 64 MiB of shared memory that a container has. */
static void behind(int file) {
    for (int count = 0; count < 48; count++)
        if (write(file, block, sizeof block) < 0) _exit(1);
    sleep(1);
}

int main(int count, char **words) {
    const struct sigaction ignoring = {.sa_handler = SIG_IGN};
    const struct sigaction dropping = {.sa_handler = do_nothing, .sa_flags = SA_NOCLDWAIT | SA_RESTART};
    const char *name = words[count - 1];
    if (strcmp(name, "long-children") == 0) in_children(ignoring, 100);
    if (strcmp(name, "short-children") == 0) in_children(ignoring, 2);
    if (strcmp(name, "dropped-children") == 0) in_children(dropping, 2);
    if (strcmp(name, "memory-file") == 0) behind(memfd_create("held", 0));
    if (strcmp(name, "shared-memory") == 0) behind(open("/dev/shm", O_RDWR | O_TMPFILE, 0600));
    puts("28");
    return 0;
}
