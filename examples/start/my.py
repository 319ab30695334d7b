"""A wrong solution: it finds only the loops of four cells."""

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
blocks = (grid[r][c : c + 2] + grid[r + 1][c : c + 2] for r in range(rows - 1) for c in range(cols - 1))
print("Yes" if any(len(set(block)) == 1 for block in blocks) else "No")
