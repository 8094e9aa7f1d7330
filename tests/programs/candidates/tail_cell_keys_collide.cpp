// Bug: a cell's key is row * 10 + column, counting from 0, so column 10 of one
// row is column 0 of the next. The ball hits people who are somewhere else.
// It can show only when n > 10.
#include <algorithm>
#include <deque>
#include <iostream>
#include <unordered_map>
#include <vector>
using namespace std;

typedef pair<int, int> P;
int n, m, k, a[20][20];
vector<deque<P>> teams;

int key(int y, int x) { return y * 10 + x; }  // BUG

// The rail cell beside p that is not `other`.
P beside(P p, P other, int want = 0) {
    static const int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
    for (int d = 0; d < 4; d++) {
        int y = p.first + dy[d], x = p.second + dx[d];
        if (y < 0 || x < 0 || y >= n || x >= n || !a[y][x]) continue;
        if (P(y, x) != other && (!want || a[y][x] == want)) return {y, x};
    }
    return p;
}

int main() {
    cin >> n >> m >> k;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) cin >> a[y][x];
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < n; x++) {
            if (a[y][x] != 1) continue;
            deque<P> q = {P(y, x), beside({y, x}, {y, x}, 2)};
            while (a[q.back().first][q.back().second] != 3)
                q.push_back(beside(q.back(), q[q.size() - 2]));
            teams.push_back(q);
        }
    }

    long long ans = 0;
    for (int turn = 0; turn < k; turn++) {
        unordered_map<int, P> who;
        for (int t = 0; t < m; t++) {
            auto &q = teams[t];
            q.push_front(beside(q[0], q[1]));
            q.pop_back();
            for (int i = 0; i < (int)q.size(); i++) who[key(q[i].first, q[i].second)] = {t, i + 1};
        }
        int i = turn % n, y, x, dy = 0, dx = 0;
        switch (turn / n % 4) {
            case 0: y = i, x = 0, dx = 1; break;
            case 1: y = n - 1, x = i, dy = -1; break;
            case 2: y = n - 1 - i, x = n - 1, dx = -1; break;
            default: y = 0, x = n - 1 - i, dy = 1;
        }
        for (int s = 0; s < n; s++, y += dy, x += dx) {
            auto it = who.find(key(y, x));
            if (it == who.end()) continue;
            auto [t, order] = it->second;
            ans += order * order;
            reverse(teams[t].begin(), teams[t].end());
            break;
        }
    }
    cout << ans << '\n';
}
