package player

import (
	"strings"
	"unicode/utf8"
)

// parseKeys names the keys in what a terminal sent. It also returns the start
// of a key whose end has yet to come.
func parseKeys(in string) (keys []string, rest string) {
	for in != "" {
		if strings.HasPrefix(in, "\x1b[") || strings.HasPrefix(in, "\x1bO") {
			end := strings.IndexFunc(in[2:], func(r rune) bool { return r >= '@' })
			if end < 0 {
				break
			}
			keys, in = append(keys, sequence(in[2:end+3])), in[end+3:]
			continue
		}
		if in == "\x1b" || !utf8.FullRuneInString(in) {
			break
		}
		r, size := utf8.DecodeRuneInString(in)
		keys, in = append(keys, character(r)), in[size:]
	}
	return keys, in
}

// sequence names the key of an escape sequence, less its first two bytes.
func sequence(code string) string {
	switch code {
	case "A":
		return "up"
	case "B":
		return "down"
	case "C":
		return "right"
	case "D":
		return "left"
	case "H", "1~", "7~":
		return "home"
	case "F", "4~", "8~":
		return "end"
	case "5~":
		return "pageup"
	case "6~":
		return "pagedown"
	}
	return ""
}

func character(r rune) string {
	switch r {
	case 3, 4:
		return "ctrl-c"
	case 8, 127:
		return "backspace"
	case '\r', '\n':
		return "enter"
	}
	// The same keys, while the keyboard types Hangul.
	if i := strings.IndexRune("ㅂㅈㅁㄴㅇㅔ", r); i >= 0 {
		return string("qwasdp"[i/len("ㅂ")])
	}
	return strings.ToLower(string(r))
}
