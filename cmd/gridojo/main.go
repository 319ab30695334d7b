// Gridojo solves grid problems from coding tests, finds small inputs that
// break a program for one, and replays solutions step by step.
//
// Run "gridojo help" for the commands.
package main

import (
	"os"

	"github.com/gridojo/gridojo/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
