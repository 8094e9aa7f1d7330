// Bug: the counts are 16-bit, and wrap.
// It can show only when more than 32,767 fish share a cell and a direction at
// some time, which needs a true answer above 32,767.
#include <cstring>
#include <iostream>
#include <set>
using namespace std;

typedef short Count;  // BUG
Count sea[4][4][8], moved[4][4][8];
int smell[4][4];
const int dr[8] = {0, -1, -1, -1, 0, 1, 1, 1}, dc[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int sharkDirs[4] = {2, 0, 6, 4};

bool out(int r, int c) { return r < 0 || r > 3 || c < 0 || c > 3; }

int fishAt(int r, int c) {
    int sum = 0;
    for (Count x : moved[r][c]) sum += x;
    return sum;
}

int main() {
    int M, S, sr, sc;
    cin >> M >> S;
    while (M--) {
        int r, c, d;
        cin >> r >> c >> d;
        sea[r - 1][c - 1][d - 1]++;
    }
    cin >> sr >> sc;
    sr--, sc--;

    while (S--) {
        memset(moved, 0, sizeof moved);
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                for (int d = 0; d < 8; d++) {
                    int nd = d, tries = 0;
                    for (; tries < 8; tries++, nd = (nd + 7) % 8) {
                        int nr = r + dr[nd], nc = c + dc[nd];
                        if (out(nr, nc) || smell[nr][nc] || (nr == sr && nc == sc)) continue;
                        moved[nr][nc][nd] += sea[r][c][d];
                        break;
                    }
                    if (tries == 8) moved[r][c][d] += sea[r][c][d];
                }

        set<pair<int, int>> route;
        int most = 0, er = sr, ec = sc;
        for (int a : sharkDirs)
            for (int b : sharkDirs)
                for (int e : sharkDirs) {
                    int r1 = sr + dr[a], r2 = r1 + dr[b], r3 = r2 + dr[e];
                    int c1 = sc + dc[a], c2 = c1 + dc[b], c3 = c2 + dc[e];
                    if (out(r1, c1) || out(r2, c2) || out(r3, c3)) continue;
                    set<pair<int, int>> cells = {{r1, c1}, {r2, c2}, {r3, c3}};
                    int sum = 0;
                    for (auto [r, c] : cells) sum += fishAt(r, c);
                    if (route.empty() || sum > most) most = sum, route = cells, er = r3, ec = c3;
                }
        sr = er, sc = ec;
        for (auto [r, c] : route) {
            if (fishAt(r, c) > 0) smell[r][c] = 3;
            memset(moved[r][c], 0, sizeof moved[r][c]);
        }

        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                if (smell[r][c]) smell[r][c]--;
                for (int d = 0; d < 8; d++) sea[r][c][d] += moved[r][c][d];
            }
    }

    int answer = 0;
    for (auto &row : sea)
        for (auto &cell : row)
            for (Count x : cell) answer += x;
    cout << answer << "\n";
}
