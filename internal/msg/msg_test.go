package msg

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestArgumentsFollowTheLanguage(t *testing.T) {
	_, cause := os.Open(filepath.Join(t.TempDir(), "100%.in"))
	err := Errorf("after %s: %v", "%[2]v (%[1]s 뒤)", Count(1234, "%s run", "%s runs", "%s번"), cause)
	if got := err.Error(); !strings.HasPrefix(got, "after 1,234 runs: ") || !strings.HasSuffix(got, "100%.in: no such file or folder") {
		t.Errorf("English: %q", got)
	}
	if got := Of(err).In(Korean); !strings.HasSuffix(got, "100%.in: 파일이나 폴더가 없습니다 (1,234번 뒤)") {
		t.Errorf("Korean: %q", got)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		t.Error("the cause is not wrapped")
	}
}

func TestFormatting(t *testing.T) {
	for _, c := range [][2]string{
		{Num(-123), "-123"},
		{Num(-1234567), "-1,234,567"},
		{Count(1, "%s run", "%s runs", "%s번").String(), "1 run"},
		{Join("% ", Raw("a"), Text{}, Raw("%d")).String(), "a% %d"},
		{Pad("한a", 5) + "|", "한a  |"},
		{Pad("\u1112\u1161\u11ab", 3) + "|", "\u1112\u1161\u11ab |"},
		{Printable("a\x1b[0m\n"), "a\uFFFD[0m\n"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestDefaultLanguage(t *testing.T) {
	t.Setenv("LC_ALL", "ko_KR.UTF-8")
	t.Setenv("GRIDOJO_LANG", "")
	if Default() != Korean {
		t.Error("the locale was ignored")
	}
	t.Setenv("GRIDOJO_LANG", "en")
	if Default() != English {
		t.Error("GRIDOJO_LANG did not win over the locale")
	}
}
