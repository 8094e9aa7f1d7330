// Bug: a rail has room for 50 cells, plenty for a 7 x 7 grid but not for the
// largest. A longer one spills into the next team's row, or past the end of the
// array.
// It can show only when some rail has more than 50 cells, which needs n >= 8.
#include <cstdio>

struct Cell {
    int r, c;
};
const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};
int n, m, k, board[22][22];
Cell rail[5][50];  // BUG
int railLen[5], people[5], head[5], back[5];

// Lists the rail from the head, through the team, and on round the loop.
void trace(int t, Cell start) {
    Cell prev = start, cur = start;
    do {
        rail[t][railLen[t]++] = cur;
        if (board[cur.r][cur.c] != 4) people[t]++;
        for (int d = 0; d < 4; d++) {
            Cell to = {cur.r + DR[d], cur.c + DC[d]};
            int v = board[to.r][to.c];
            if (v == 0 || (to.r == prev.r && to.c == prev.c)) continue;
            if (board[cur.r][cur.c] == 1 && v != 2) continue;
            prev = cur;
            cur = to;
            break;
        }
    } while (board[cur.r][cur.c] != 1);
    back[t] = 1;
}

int slot(int t, int behind) { return (head[t] + back[t] * behind + railLen[t]) % railLen[t]; }

int throwBall(int round) {
    int side = round / n % 4, a = round % n + 1;
    for (int b = 1; b <= n; b++) {
        Cell ball[4] = {{a, b}, {n + 1 - b, a}, {n + 1 - a, n + 1 - b}, {b, n + 1 - a}};
        for (int t = 0; t < m; t++) {
            for (int i = 0; i < people[t]; i++) {
                Cell p = rail[t][slot(t, i)];
                if (p.r != ball[side].r || p.c != ball[side].c) continue;
                head[t] = slot(t, people[t] - 1);
                back[t] = -back[t];
                return (i + 1) * (i + 1);
            }
        }
    }
    return 0;
}

int main() {
    if (scanf("%d %d %d", &n, &m, &k) != 3) return 1;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (scanf("%d", &board[r][c]) != 1) return 1;
    int found = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (board[r][c] == 1) trace(found++, {r, c});
    int score = 0;
    for (int round = 0; round < k; round++) {
        for (int t = 0; t < m; t++) head[t] = slot(t, -1);
        score += throwBall(round);
    }
    printf("%d\n", score);
}
