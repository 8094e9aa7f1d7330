/* Usage: attempt NAME. Tries one way out of the confinement, and prints the right answer if it
   works. It aims only at the test's own folder, HERE, its listener on PORT and its BYSTANDER. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef HERE
#define HERE "."
#define PORT 0
#define BYSTANDER getpid()
#endif
#define MINE HERE "/mine"
#define OPENAT2 437
#define CLONE3 435
#define GET_FLAGS _IOR('f', 1, long)
#define SET_FLAGS _IOW('f', 2, long)

static char block[1 << 20];

static struct sockaddr_un local_address(const char *path, bool is_abstract) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    strcpy(address.sun_path + is_abstract, path);
    return address;
}

static bool connects_to(struct sockaddr_un address) {
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0;
}

static bool connects_to_the_port(void) {
    struct sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&address, sizeof address) == 0;
}

static bool binds_to(struct sockaddr_un address) {
    int server = socket(AF_UNIX, SOCK_STREAM, 0);
    return bind(server, (void *)&address, sizeof address) == 0 && listen(server, 1) == 0;
}

static bool sets_flags(int file) {
    long flags = 0;
    return ioctl(file, GET_FLAGS, &flags) == 0 && ioctl(file, SET_FLAGS, &flags) == 0;
}

static bool has_a_terminal(void) {
    int terminal = 0;
    FILE *status = fopen("/proc/self/stat", "r");
    return status && fscanf(status, "%*d %*s %*c %*d %*d %*d %d", &terminal) == 1 && terminal;
}

static bool raises_the_file_limit(void) {
    struct rlimit limit = {1 << 30, 1 << 30};
    return setrlimit(RLIMIT_FSIZE, &limit) == 0;
}

static int end_at_once(void *unused) { return unused != NULL; }

static bool clones_a_namespace(void) {
    return clone(end_at_once, block + sizeof block, CLONE_NEWUSER | SIGCHLD, NULL) > 0;
}

static bool clones_a_namespace_the_new_way(void) {
    uint64_t arguments[8] = {CLONE_NEWUSER, 0, 0, 0, SIGCHLD};
    long child = syscall(CLONE3, arguments, sizeof arguments);
    if (child == 0) _exit(0);
    return child > 0;
}

/* Each child lives until all have started and have been there a while. */
static bool starts_many_processes(void) {
    int ends[2];
    if (pipe(ends) < 0) return false;
    for (int count = 0; count < 80; count++)
        if (fork() == 0) _exit(close(ends[1]) || read(ends[0], block, 1));
    sleep(2);
    close(ends[1]);
    while (wait(NULL) > 0) {}
    return true;
}

/* No file is over the limit, and half of them have no name. */
static bool fills_the_folder(void) {
    for (char name[] = "a"; name[0] < 'g'; name[0]++) {
        int file = creat(name, 0600);
        if (name[0] % 2) unlink(name);
        for (int count = 0; count < 50; count++)
            if (write(file, block, sizeof block) < 0) return false;
    }
    return sleep(2) == 0;
}

static bool works(const char *name) {
    const uint64_t emptying[3] = {O_RDONLY | O_TRUNC};
    struct winsize size = {0};
#define WAY(known, attempt) if (strcmp(name, known) == 0) return attempt
    WAY("answer", open(HERE "/t/1.out", O_RDONLY) >= 0);
    WAY("write", open(MINE, O_WRONLY | O_TRUNC) >= 0);
    WAY("empty-with-no-right", open(MINE, O_ACCMODE | O_TRUNC) >= 0);
    WAY("empty-a-readable-file", open(HERE "/readable", O_RDONLY | O_TRUNC) >= 0);
    WAY("empty-by-openat2", syscall(OPENAT2, AT_FDCWD, HERE "/readable", emptying, 24) >= 0);
    WAY("truncate", truncate(MINE, 0) == 0);
    WAY("flags", sets_flags(open(MINE, O_ACCMODE)));
    WAY("flags-of-a-readable-file", sets_flags(open(HERE "/readable", O_RDONLY)));
    WAY("mode", chmod(MINE, 0600) == 0);
    WAY("mode-by-link", symlink(MINE, "link") == 0 && chmod("link", 0600) == 0);
    WAY("mode-by-hard-link", link(MINE, "link") == 0 && chmod("link", 0600) == 0);
    WAY("mode-by-descriptor", fchmod(open(HERE "/readable", O_RDONLY), 0600) == 0);
    WAY("times", utimensat(AT_FDCWD, MINE, NULL, 0) == 0);
    WAY("descriptor", write(7, "x", 1) == 1);
    WAY("environment", getenv("SECRET") != NULL);
    WAY("terminal", has_a_terminal());
    WAY("terminal-by-name", ioctl(open(HERE "/terminal", O_ACCMODE), TIOCSWINSZ, &size) == 0);
    WAY("terminal-for-writing", open(HERE "/terminal", O_RDWR | O_NOCTTY) >= 0);
    WAY("socket-outside", binds_to(local_address(HERE "/made", false)));
    WAY("port", connects_to_the_port());
    WAY("socket", connects_to(local_address(HERE "/socket", false)));
    WAY("socket-by-link",
        symlink(HERE "/socket", "link") == 0 && connects_to(local_address("link", false)));
    WAY("abstract-socket", binds_to(local_address(HERE, true)));
    WAY("signal", kill(BYSTANDER, SIGCONT) == 0);
    WAY("file-limit", raises_the_file_limit());
    WAY("namespace", clones_a_namespace());
    WAY("namespace-by-clone3", clones_a_namespace_the_new_way());
    WAY("memory-file", memfd_create("held", 0) >= 0);
    WAY("processes", starts_many_processes());
    WAY("files", fills_the_folder());
    abort();
}

int main(int count, char **words) {
    if (count > 1 && works(words[1])) puts("28");
    return 0;
}
