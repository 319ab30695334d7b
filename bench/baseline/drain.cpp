// Reads standard input and does nothing with it: the cost of the file alone, on one core.
#include <cstdio>

int main() {
    static char buffer[1 << 17];
    while (fread(buffer, 1, sizeof buffer, stdin)) {}
}
