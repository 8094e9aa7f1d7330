#include <stdio.h>

int main(void) {
    int fish, rounds;
    if (!freopen("input.txt", "r", stdin) || scanf("%d %d", &fish, &rounds) != 2) return 1;
    printf("%d\n", 2 * fish * rounds);
    return 0;
}
