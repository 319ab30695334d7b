// Writes one large input to standard output.
//   workload SEED maze     PATTERN PERCENT ROWS COLS
//   workload SEED tomato   PATTERN PERCENT ROWS COLS SOURCES LAYERS
//   workload SEED tomato2d PATTERN PERCENT ROWS COLS SOURCES
//   workload SEED cells    CASES HOURS      (50x50, vitality 0..10)
//   workload SEED tornado  SIDE
// The pattern places the walls or holes; see blocked(). The first source is at the centre of a
// random pattern and at the top left of a corridor. Tomatoes that nothing reaches become holes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <random>
#include <string>
#include <vector>
using namespace std;

static mt19937_64 rng;
static long layers = 1, rows, cols;

template <class F> static vector<signed char> draw(F wall) {
    vector<signed char> v(layers * rows * cols);
    auto* cell = v.data();
    for (long z = 0; z < layers; z++)
        for (long r = 0; r < rows; r++)
            for (long c = 0; c < cols; c++) *cell++ = wall(z, r, c);
    return v;
}

static bool serpentine(long along, long across, long length) {
    return across % 2 && along != (across % 4 == 1 ? length - 1 : 0);
}

// One corridor winds inwards. Two walls lie between it and the bottom right.
static bool spiral(long, long r, long c) {
    long ring = min({r, c, rows - 3 - r, cols - 3 - c});
    return ring < 0 || (ring % 2 == 1) != (c == ring && r == ring + 1);
}

// A random depth-first walk digs corridors that fork but never meet again.
static vector<signed char> labyrinth() {
    vector<signed char> v(rows * cols, 1);
    v[0] = 0;
    for (vector<long> path{0}; !path.empty();) {
        long p = path.back(), r = p / cols, c = p % cols, steps[4], n = 0;
        auto offer = [&](bool inside, long step) { if (inside && v[p + 2 * step]) steps[n++] = step; };
        offer(c > 1, -1), offer(c < cols - 2, 1), offer(r > 1, -cols), offer(r < rows - 2, cols);
        if (!n) { path.pop_back(); continue; }
        long step = steps[rng() % n];
        v[p + step] = v[p + 2 * step] = 0;
        path.push_back(p + 2 * step);
    }
    return v;
}

static vector<signed char> blocked(const string& pattern, unsigned percent) {
    if (pattern == "random") return draw([&](long, long, long) { return rng() % 100 < percent; });
    // Every other row is clear, so that no search is needed to know that all cells connect.
    if (pattern == "sieve") return draw([&](long z, long r, long) { return (z + r) % 2 && rng() % 50 < percent; });
    if (pattern == "serpentine") return draw([](long, long r, long c) { return serpentine(c, r, cols); });
    if (pattern == "vertical") return draw([](long, long r, long c) { return serpentine(r, c, rows); });
    if (pattern == "spiral") return draw(spiral);
    if (pattern == "labyrinth") return labyrinth();
    exit(2);
}

static void maze(vector<signed char> v) {
    v.front() = v.back() = 0;
    printf("%ld %ld\n", cols, rows);
    for (auto& cell : v) cell += '0';
    for (long r = 0; r < rows; r++) fwrite(&v[r * cols], 1, cols, stdout), putchar('\n');
}

static void tomato(const string& pattern, vector<signed char> v, int sources, bool deep) {
    long area = rows * cols, size = v.size();
    long first = pattern == "random" || pattern == "sieve" ? layers / 2 * area + rows / 2 * cols + cols / 2 : 0;
    for (auto& cell : v) cell = -cell;
    vector<bool> reached(size, pattern == "sieve");
    queue<long> todo;
    auto reach = [&](bool inside, long p) {
        if (inside && v[p] >= 0 && !reached[p]) reached[p] = true, todo.push(p);
    };
    for (int i = 0; i < sources; i++) {
        long p = i ? rng() % size : first;
        v[p] = 1;
        reach(true, p);
    }
    for (; !todo.empty(); todo.pop()) {
        long p = todo.front(), c = p % cols, r = p % area / cols;
        reach(c > 0, p - 1), reach(c < cols - 1, p + 1);
        reach(r > 0, p - cols), reach(r < rows - 1, p + cols);
        reach(p >= area, p - area), reach(p + area < size, p + area);
    }
    if (deep) printf("%ld %ld %ld\n", cols, rows, layers); else printf("%ld %ld\n", cols, rows);
    vector<char> line(3 * cols);
    for (long p = 0; p < size;) {
        char* end = line.data();
        for (long c = 0; c < cols; c++, p++) {
            bool hole = !reached[p] | (v[p] < 0);
            *end = '-', end += hole;
            *end++ = '0' + (hole | (v[p] > 0)), *end++ = ' ';
        }
        end[-1] = '\n';
        fwrite(line.data(), 1, end - line.data(), stdout);
    }
}

static void numbers(int side, int most, long zeroAt) {
    for (long p = 0; p < long(side) * side; p++)
        printf("%d%c", p == zeroAt ? 0 : int(rng() % (most + 1)), p % side == side - 1 ? '\n' : ' ');
}

int main(int argc, char** argv) {
    if (argc < 4) return 2;
    auto arg = [&](int i) { return i < argc ? atoi(argv[i]) : 1; };
    rng.seed(arg(1));
    string problem = argv[2];
    if (problem == "tornado") {
        printf("%d\n", arg(3)), numbers(arg(3), 1000, long(arg(3)) * arg(3) / 2);
    } else if (problem == "cells") {
        printf("%d\n", arg(3));
        for (int t = 0; t < arg(3); t++) printf("50 50 %d\n", arg(4)), numbers(50, 10, -1);
    } else {
        rows = arg(5), cols = arg(6), layers = arg(8);
        if (problem == "maze") maze(blocked(argv[3], arg(4)));
        else tomato(argv[3], blocked(argv[3], arg(4)), arg(7), problem == "tomato");
    }
    return fflush(stdout) != 0;
}
