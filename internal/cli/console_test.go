package cli

import (
	"strings"
	"testing"
)

func TestToCP949(t *testing.T) {
	const text, want = "a 반례 똠 😀\n", "a \xb9\xdd\xb7\xca \x8c\x63 ?\n"
	for cut := range len(text) { // a buffer may end inside a character
		var got strings.Builder
		w := toCP949(&got)
		w.Write([]byte(text[:cut]))
		w.Write([]byte(text[cut:]))
		if got.String() != want {
			t.Errorf("cut at %d: got %q", cut, got.String())
		}
	}
}
