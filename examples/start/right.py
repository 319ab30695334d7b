"""Does a grid hold a loop of one letter? Joins equal neighbours until two are already joined."""

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
parent = list(range(rows * cols))


def root(cell: int) -> int:
    while parent[cell] != cell:
        cell = parent[cell]
    return cell


found = False
for r in range(rows):
    for c in range(cols):
        for y, x in ((r + 1, c), (r, c + 1)):
            if y < rows and x < cols and grid[y][x] == grid[r][c]:
                a, b = root(r * cols + c), root(y * cols + x)
                found |= a == b
                parent[b] = a
print("Yes" if found else "No")
