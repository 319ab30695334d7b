package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A sample is one run of a program.
type sample struct {
	output string
	ms     float64
	mb     float64 // peak resident memory
}

// run runs a command with the named file, if any, as its standard input.
//
// On Linux a child's peak memory starts at its parent's, so this process must
// never hold an input itself.
func run(ctx context.Context, input string, command ...string) (sample, error) {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	if input != "" {
		file, err := os.Open(input)
		if err != nil {
			return sample{}, err
		}
		defer file.Close()
		cmd.Stdin = file
	}
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, &stderr)
	}
	ms := time.Since(start).Seconds() * 1000
	return sample{strings.Join(strings.Fields(stdout.String()), " "), ms, peakBytes(cmd.ProcessState) / 1e6}, nil
}

func (b *bench) program(name string) string { return filepath.Join(b.dir, name+".exe") }
func (b *bench) input() string              { return filepath.Join(b.dir, "input.txt") }

func (b *bench) build(ctx context.Context) error {
	sources, _ := filepath.Glob("bench/baseline/*.cpp") // the pattern is well formed
	if len(sources) == 0 {
		return errors.New("run this from the root of the repository")
	}
	for _, source := range sources {
		program := b.program(strings.TrimSuffix(filepath.Base(source), ".cpp"))
		if _, err := run(ctx, "", "g++", "-O3", "-march=native", "-std=c++17", "-o", program, source); err != nil {
			return err
		}
	}
	_, err := run(ctx, "", "go", "build", "-o", b.program("gridojo"), "./cmd/gridojo")
	return err
}

// generate writes the input of w, and waits until it is on the disk, so that
// writing it back does not compete with the runs.
func (b *bench) generate(ctx context.Context, w workload) error {
	file, err := os.Create(b.input())
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, b.program("workload"), append([]string{strconv.Itoa(b.seed)}, strings.Fields(w.args)...)...)
	cmd.Stdout = file
	return errors.Join(cmd.Run(), file.Sync(), file.Close())
}
