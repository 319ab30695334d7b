// Package need lets a test say which programs it cannot do without.
package need

import (
	"os"
	"os/exec"
	"testing"
)

// Program skips the test unless every named program is on the PATH.
// With GRIDOJO_NO_SKIP=1 it fails the test instead, so that CI cannot pass
// by skipping.
func Program(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			continue
		}
		if os.Getenv("GRIDOJO_NO_SKIP") == "1" {
			t.Fatalf("%s is not installed, and GRIDOJO_NO_SKIP=1 forbids skipping", name)
		}
		t.Skipf("%s is not installed", name)
	}
}
