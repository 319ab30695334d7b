package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gridojo/gridojo/internal/msg"
)

// release is set by the linker, for archives that are given a version by hand.
var release string

// version returns the version of this build. The go command works it out from
// the module's tag, or from the commit when there is none.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// addVersion gives root the flag --version. Cobra's own has its help in
// English only, and wants the version worked out at every start.
func (a *app) addVersion(root *cobra.Command) {
	asked := root.Flags().Bool("version", false, a.say(msg.New("show the version", "버전 보기")))
	otherwise := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*asked {
			return otherwise(cmd, args)
		}
		_, err := fmt.Fprintf(cmd.OutOrStdout(), "gridojo %s %s/%s\n", version(), runtime.GOOS, runtime.GOARCH)
		return err
	}
}
