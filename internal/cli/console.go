package cli

import (
	"io"
	"os"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// forPeople returns a writer for text that a person will read from w. Data,
// such as JSON, does not go through it and is always UTF-8.
func forPeople(w io.Writer) io.Writer {
	if f, ok := w.(*os.File); ok && wantsCP949(f) {
		return toCP949(f)
	}
	return w
}

// toCP949 returns a writer that converts UTF-8, with ? for what CP949 lacks.
func toCP949(w io.Writer) io.Writer {
	probe := korean.EUCKR.NewEncoder()
	known := runes.Map(func(r rune) rune {
		if _, err := probe.String(string(r)); err != nil {
			return '?'
		}
		return r
	})
	return transform.NewWriter(w, transform.Chain(known, korean.EUCKR.NewEncoder()))
}
