package run

import (
	"os"
	"slices"
	"strings"
)

// environ returns our environment with temporary files sent to the folder
// temp, and then with the changes made. A change without a value removes the
// variable.
func environ(temp string, changes []string) []string {
	env := os.Environ()
	for _, change := range append([]string{"TMPDIR=" + temp, "TEMP=" + temp, "TMP=" + temp}, changes...) {
		name, value, _ := strings.Cut(change, "=")
		env = slices.DeleteFunc(env, func(entry string) bool {
			return len(entry) > len(name) && entry[len(name)] == '=' && strings.EqualFold(entry[:len(name)], name)
		})
		if value != "" {
			env = append(env, change)
		}
	}
	return env
}
