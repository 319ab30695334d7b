package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/gridojo/gridojo/internal/msg"
)

// seconds is a flag for a length of time. A bare number is in seconds, as on a judge.
type seconds time.Duration

func (s *seconds) String() string { return time.Duration(*s).String() }
func (s *seconds) Type() string   { return "time" }

func (s *seconds) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return msg.Errorf("a time such as 2, 1.5s, 500ms or 3m", "2, 1.5s, 500ms, 3m 같은 시간")
	}
	*s = seconds(d)
	return nil
}

// megabytes is a flag for an amount of memory, held in bytes. A bare number is in MB.
type megabytes int64

func (m *megabytes) String() string { return strconv.FormatInt(int64(*m)>>20, 10) }
func (m *megabytes) Type() string   { return "size" }

func (m *megabytes) Set(text string) error {
	text, unit := strings.TrimRight(strings.ToUpper(text), "IB"), float64(1<<20)
	if strings.HasSuffix(text, "G") {
		unit = 1 << 30
	}
	n, err := strconv.ParseFloat(strings.TrimRight(text, "MG "), 64)
	if err != nil || !(1<<20 <= n*unit && n*unit <= 1<<40) {
		return msg.Errorf("a size such as 256, 256MB or 1GB", "256, 256MB, 1GB 같은 크기")
	}
	*m = megabytes(n * unit)
	return nil
}
