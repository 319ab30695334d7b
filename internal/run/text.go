package run

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// decodeSource returns a source file as UTF-8 with plain line ends. It may be
// in UTF-8 or UTF-16 with a byte order mark, or in UTF-8 or CP949 without.
func decodeSource(data []byte) string {
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return decodeLines(data, fromCP949)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// decodeOutput returns a program's messages as UTF-8 with plain line ends. Each
// line is taken alone, as a compiler may quote UTF-8 between lines of CP949.
func decodeOutput(data []byte) string {
	return decodeLines(data, func(line []byte) []byte {
		if utf8.Valid(line) {
			return line
		}
		return fromCP949(line)
	})
}

func decodeLines(data []byte, decode func(line []byte) []byte) string {
	var b strings.Builder
	for line := range bytes.Lines(data) {
		line, ended := bytes.CutSuffix(line, []byte("\n"))
		b.Write(decode(bytes.TrimSuffix(line, []byte("\r"))))
		if ended {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// fromCP949 cannot fail: what is not CP949 becomes U+FFFD.
func fromCP949(line []byte) []byte {
	line, _ = korean.EUCKR.NewDecoder().Bytes(line)
	return line
}

// blank returns text with its comments, and the insides of its strings, turned
// to spaces. Every other byte keeps its place, and so does every line end.
func blank(text string, l Language) string {
	out := []byte(text)
	wipe := func(from, to int) {
		for i := from; i < to; i++ {
			if out[i] != '\n' {
				out[i] = ' '
			}
		}
	}
	// until returns where the next end is, looking from the given place.
	until := func(from int, end string, escapes bool) int {
		for i := from; i < len(text); i++ {
			if strings.HasPrefix(text[i:], end) || text[i] == '\n' && (end == `"` || end == "'") {
				return i
			}
			if escapes && text[i] == '\\' {
				i++
			}
		}
		return len(text)
	}
	python := l == Python || l == PyPy
	for i := 0; i < len(text); {
		rest := text[i:]
		switch {
		case python && rest[0] == '#', !python && strings.HasPrefix(rest, "//"):
			end := until(i, "\n", false)
			wipe(i, end)
			i = end
		case !python && strings.HasPrefix(rest, "/*"):
			end := min(until(i+2, "*/", false)+2, len(text))
			wipe(i, end)
			i = end
		case rest[0] == '"', rest[0] == '\'' && !isLoneTick(text, i, l), rest[0] == '`' && (l == Go || l == Node):
			quote := rest[:1]
			if triple := strings.Repeat(quote, 3); strings.HasPrefix(rest, triple) && (python || l == Java || l == Kotlin) {
				quote = triple
			}
			end := until(i+len(quote), quote, l != Go || quote != "`")
			wipe(i+len(quote), end)
			i = end + len(quote)
		default:
			i++
		}
	}
	return string(out)
}

// isLoneTick reports whether the ' at text[i] opens nothing, as in C++'s 1'000
// and Rust's 'a.
func isLoneTick(text string, i int, l Language) bool {
	switch l {
	case C, CPP:
		return i > 0 && '0' <= text[i-1] && text[i-1] <= '9'
	case Rust:
		r, size := utf8.DecodeRuneInString(text[i+1:])
		return r != '\\' && !strings.HasPrefix(text[i+1+size:], "'")
	}
	return false
}
