package run

import (
	"os"
	"testing"
)

func TestMain(m *testing.M) {
	ServeHelper()
	os.Exit(m.Run())
}
