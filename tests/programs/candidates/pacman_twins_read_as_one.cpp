// Bug: reading a monster sets its count to 1 instead of adding 1.
// It can show only when two monsters start with the same cell and direction.
#include <array>
#include <iostream>
#include <numeric>

using Counts = std::array<std::array<int, 8>, 16>;
const int DX[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, DY[8] = {0, -1, -1, -1, 0, 1, 1, 1};

// The cell one step away, or -1 outside the grid.
int step(int cell, int d) {
    if (cell < 0) return -1;
    int x = cell / 4 + DX[d], y = cell % 4 + DY[d];
    return x < 0 || x >= 4 || y < 0 || y >= 4 ? -1 : x * 4 + y;
}

int sum(const std::array<int, 8> &cell) { return std::accumulate(cell.begin(), cell.end(), 0); }

int main() {
    int m, t, r, c, d;
    std::cin >> m >> t >> r >> c;
    int pac = (r - 1) * 4 + c - 1, corpse[16] = {};
    Counts monsters = {};
    for (int i = 0; i < m; i++) {
        std::cin >> r >> c >> d;
        monsters[(r - 1) * 4 + c - 1][d - 1] = 1;  // BUG
    }

    for (int turn = 1; turn <= t; turn++) {
        Counts eggs = monsters;
        monsters = {};
        for (int p = 0; p < 16; p++) {
            for (d = 0; d < 8; d++) {
                int to = p, facing = d;
                for (int i = 0; i < 8; i++) {
                    int q = step(p, (d + i) % 8);
                    if (q < 0 || q == pac || corpse[q] >= turn) continue;
                    to = q, facing = (d + i) % 8;
                    break;
                }
                monsters[to][facing] += eggs[p][d];
            }
        }

        int best = -1;
        std::array<int, 3> route = {};
        for (int i = 0; i < 64; i++) {
            int p1 = step(pac, i / 16 * 2), p2 = step(p1, i / 4 % 4 * 2), p3 = step(p2, i % 4 * 2);
            if (p3 < 0) continue;
            int eaten = sum(monsters[p1]) + sum(monsters[p2]) + (p3 == p1 ? 0 : sum(monsters[p3]));
            if (eaten > best) best = eaten, route = {p1, p2, p3};
        }
        for (int p : route) {
            if (sum(monsters[p])) corpse[p] = turn + 2;
            monsters[p].fill(0);
            pac = p;
        }
        for (int p = 0; p < 16; p++)
            for (d = 0; d < 8; d++) monsters[p][d] += eggs[p][d];
    }

    int left = 0;
    for (auto &cell : monsters) left += sum(cell);
    std::cout << left << '\n';
}
