// Bug: the list of fish has room for 100,000, a tenth of the limit, so the
// copies are written past its end.
// It can show only when the answer is above 100,000.
#include <cstdio>
#include <vector>

struct Fish {
    int x, y, d;
};
const int FX[8] = {0, -1, -1, -1, 0, 1, 1, 1}, FY[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int SX[4] = {-1, 0, 1, 0}, SY[4] = {0, -1, 0, 1};
Fish fish[100000];  // BUG
int alive, sx, sy, smellUntil[5][5];

bool inside(int x, int y) { return 1 <= x && x <= 4 && 1 <= y && y <= 4; }

void swim(Fish &f, int round) {
    for (int i = 0; i < 8; i++) {
        int d = (f.d + 8 - i) % 8, x = f.x + FX[d], y = f.y + FY[d];
        if (!inside(x, y) || (x == sx && y == sy) || smellUntil[x][y] >= round) continue;
        f = {x, y, d};
        return;
    }
}

void hunt(int round) {
    int count[5][5] = {};
    for (int i = 0; i < alive; i++) count[fish[i].x][fish[i].y]++;
    int best = -1, bestCells = 0, endX = sx, endY = sy;
    for (int path = 0; path < 64; path++) {
        int x = sx, y = sy, cells = 0, eaten = 0, step = 0;
        for (; step < 3; step++) {
            int d = path >> (4 - 2 * step) & 3;
            x += SX[d], y += SY[d];
            if (!inside(x, y)) break;
            if (!(cells >> (x * 5 + y) & 1)) eaten += count[x][y];
            cells |= 1 << (x * 5 + y);
        }
        if (step == 3 && eaten > best) best = eaten, bestCells = cells, endX = x, endY = y;
    }
    sx = endX, sy = endY;
    int kept = 0;
    for (int i = 0; i < alive; i++) {
        Fish f = fish[i];
        if (bestCells >> (f.x * 5 + f.y) & 1) smellUntil[f.x][f.y] = round + 2;
        else fish[kept++] = f;
    }
    alive = kept;
}

int main() {
    int rounds;
    if (scanf("%d %d", &alive, &rounds) != 2) return 1;
    for (int i = 0; i < alive; i++) {
        if (scanf("%d %d %d", &fish[i].x, &fish[i].y, &fish[i].d) != 3) return 1;
        fish[i].d--;
    }
    if (scanf("%d %d", &sx, &sy) != 2) return 1;
    for (int round = 1; round <= rounds; round++) {
        std::vector<Fish> copies(fish, fish + alive);
        for (int i = 0; i < alive; i++) swim(fish[i], round);
        hunt(round);
        for (Fish f : copies) fish[alive++] = f;
    }
    printf("%d\n", alive);
}
