// Bug: the old tail's cell is repainted as free rail after the new head is
// painted. If they are one cell the head is lost, and the program then indexes
// a list of teams that is too short.
// It can show only when a team fills its rail.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

struct Pos {
    int x, y;
};
int N, M, K, grid[22][22];
int dx[4] = {1, 0, -1, 0}, dy[4] = {0, -1, 0, 1};

int &at(Pos p) { return grid[p.x][p.y]; }

vector<vector<Pos>> findTeams() {
    vector<vector<Pos>> teams;
    bool seen[22][22] = {};
    for (int x = 1; x <= N; x++) {
        for (int y = 1; y <= N; y++) {
            if (grid[x][y] != 1) continue;
            vector<Pos> line = {{x, y}};
            for (size_t i = 0; i < line.size(); i++) {
                Pos p = line[i];
                seen[p.x][p.y] = true;
                for (int d = 0; d < 4; d++) {
                    Pos q = {p.x + dx[d], p.y + dy[d]};
                    if (seen[q.x][q.y]) continue;
                    if (at(q) == 2 || (at(q) == 3 && i > 0)) line.push_back(q);
                }
            }
            teams.push_back(line);
        }
    }
    return teams;
}

void advance(const vector<Pos> &line) {
    Pos head = line[0], ahead = head;
    for (int d = 0; d < 4; d++) {
        Pos q = {head.x + dx[d], head.y + dy[d]};
        if (at(q) >= 3) ahead = q;
    }
    at(head) = 2;
    at(line[line.size() - 2]) = 3;
    at(ahead) = 1, at(line.back()) = 4;  // BUG
}

int catchBall(Pos p) {
    auto teams = findTeams();
    for (int t = 0; t < M; t++) {
        for (int i = 0; i < (int)teams[t].size(); i++) {
            if (teams[t][i].x != p.x || teams[t][i].y != p.y) continue;
            swap(at(teams[t].front()), at(teams[t].back()));
            return (i + 1) * (i + 1);
        }
    }
    return 0;
}

int main() {
    cin >> N >> M >> K;
    for (int x = 1; x <= N; x++)
        for (int y = 1; y <= N; y++) cin >> grid[x][y];
    int total = 0;
    for (int round = 0; round < K; round++) {
        auto teams = findTeams();
        for (int t = 0; t < M; t++) advance(teams[t]);
        for (int j = 1; j <= N; j++) {
            Pos p = {round % N + 1, j};
            for (int q = 0; q < round / N % 4; q++) p = {N + 1 - p.y, p.x};
            if (at(p) == 0 || at(p) == 4) continue;
            total += catchBall(p);
            break;
        }
    }
    cout << total << endl;
}
