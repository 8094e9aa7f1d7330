// Bug: each cell keeps the rounds of its meals as bits of a 32-bit word, from
// round 0. Later rounds shift by too much, which in practice wraps, so smells
// from 32 rounds ago come back.
// It can show only when S > 32.
#include <iostream>
#include <vector>
using namespace std;

const int fy[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1}, fx[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int my[4] = {-1, 0, 1, 0}, mx[4] = {0, -1, 0, 1};
long long fish[5][5][9], swum[5][5][9], crowd[5][5], maxEat;
unsigned meals[5][5];
int sharkY, sharkX;
vector<pair<int, int>> path, bestPath;

unsigned bit(int round) { return 1u << round; }  // BUG
bool inRange(int y, int x) { return y >= 1 && y <= 4 && x >= 1 && x <= 4; }
bool ateIn(int y, int x, int round) { return round >= 0 && (meals[y][x] & bit(round)); }

void dfs(int y, int x, long long eat) {
    if (path.size() == 3) {
        if (eat > maxEat) maxEat = eat, bestPath = path;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int ny = y + my[i], nx = x + mx[i];
        if (!inRange(ny, nx)) continue;
        long long here = crowd[ny][nx];
        crowd[ny][nx] = 0;
        path.push_back({ny, nx});
        dfs(ny, nx, eat + here);
        path.pop_back();
        crowd[ny][nx] = here;
    }
}

void swim(int y, int x, int dir, int round) {
    long long count = fish[y][x][dir];
    for (int i = 0; i < 8; i++) {
        int ny = y + fy[dir], nx = x + fx[dir];
        bool open = inRange(ny, nx) && !(ny == sharkY && nx == sharkX);
        if (open && !ateIn(ny, nx, round - 1) && !ateIn(ny, nx, round - 2)) {
            y = ny, x = nx;
            break;
        }
        dir = dir == 1 ? 8 : dir - 1;
    }
    swum[y][x][dir] += count;
    crowd[y][x] += count;
}

int main() {
    int m, s;
    cin >> m >> s;
    for (int i = 0, y, x, dir; i < m; i++) {
        cin >> y >> x >> dir;
        fish[y][x][dir]++;
    }
    cin >> sharkY >> sharkX;

    long long total = m;
    for (int round = 0; round < s; round++) {
        for (int y = 1; y <= 4; y++)
            for (int x = 1; x <= 4; x++)
                for (int dir = 1; dir <= 8; dir++) swim(y, x, dir, round);
        maxEat = -1;
        dfs(sharkY, sharkX, 0);
        for (auto [y, x] : bestPath) {
            if (crowd[y][x]) meals[y][x] |= bit(round);
            crowd[y][x] = 0;
            sharkY = y, sharkX = x;
        }
        for (int y = 1; y <= 4; y++) {
            for (int x = 1; x <= 4; x++) {
                for (int dir = 1; dir <= 8; dir++) {
                    if (crowd[y][x]) fish[y][x][dir] += swum[y][x][dir];
                    swum[y][x][dir] = 0;
                }
                total += crowd[y][x];
                crowd[y][x] = 0;
            }
        }
    }
    cout << total << endl;
}
