package msg

import (
	"os"
	"strings"
)

// ParseLang reads a name such as "ko", "ko-KR" or "en_US.UTF-8".
func ParseLang(name string) (Lang, bool) {
	if i := strings.IndexAny(name, "-_."); i >= 0 {
		name = name[:i]
	}
	switch strings.ToLower(name) {
	case "en", "english":
		return English, true
	case "ko", "korean", "한국어":
		return Korean, true
	}
	return English, false
}

// String returns the language's two-letter code.
func (l Lang) String() string {
	if l == Korean {
		return "ko"
	}
	return "en"
}

// Default returns the language that GRIDOJO_LANG names, or else the system's.
func Default() Lang {
	if lang, ok := ParseLang(os.Getenv("GRIDOJO_LANG")); ok {
		return lang
	}
	for _, key := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if name := os.Getenv(key); name != "" {
			lang, _ := ParseLang(name)
			return lang
		}
	}
	return systemLang()
}
