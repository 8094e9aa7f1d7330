// Bug: two boxed Integers are compared with ==, which holds only for the cached
// values up to 127. The ball passes through people on higher-numbered cells.
// It can show only when a rail has a cell with row * n + column >= 128, counting
// from 0, which needs n >= 12.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

class Main {
    static int n;
    static int[] map;
    static List<List<Integer>> teams = new ArrayList<>();

    static int[] links(int cell) {
        int[] found = new int[2];
        int count = 0;
        if (cell >= n && map[cell - n] > 0) found[count++] = cell - n;
        if (cell + n < n * n && map[cell + n] > 0) found[count++] = cell + n;
        if (cell % n > 0 && map[cell - 1] > 0) found[count++] = cell - 1;
        if (cell % n < n - 1 && map[cell + 1] > 0) found[count++] = cell + 1;
        return found;
    }

    static int onward(int from, int cell) {
        int[] two = links(cell);
        return two[0] == from ? two[1] : two[0];
    }

    static int hit(Integer ball) {
        for (List<Integer> team : teams) {
            for (int i = 0; i < team.size(); i++) {
                if (team.get(i) == ball) { // BUG
                    Collections.reverse(team);
                    return (i + 1) * (i + 1);
                }
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        int k = in.nextInt();
        map = new int[n * n];
        for (int i = 0; i < n * n; i++) map[i] = in.nextInt();
        for (int i = 0; i < n * n; i++) {
            if (map[i] != 1) continue;
            List<Integer> team = new ArrayList<>();
            int[] two = links(i);
            team.add(i);
            team.add(map[two[0]] == 2 ? two[0] : two[1]);
            for (int j = 1; map[team.get(j)] != 3; j++) team.add(onward(team.get(j - 1), team.get(j)));
            teams.add(team);
        }

        int[] corner = {0, n * (n - 1), n * n - 1, n - 1};
        int[] step = {1, -n, -1, n};
        long sum = 0;
        for (int round = 0; round < k; round++) {
            for (List<Integer> team : teams) {
                team.add(0, onward(team.get(1), team.get(0)));
                team.remove(team.size() - 1);
            }
            int side = round / n % 4;
            int start = corner[side] + round % n * step[(side + 3) % 4];
            int points = 0;
            for (int j = 0; j < n && points == 0; j++) points = hit(start + j * step[side]);
            sum += points;
        }
        System.out.println(sum);
    }
}
