package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// catchSignals turns the first Ctrl-C into an orderly stop. A second ends the process at once.
func (a *app) catchSignals() {
	caught, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(caught, func() {
		stop()
		a.interrupt()
	})
}

// interruptGrace is how long work may go on after Ctrl-C.
const interruptGrace = time.Second

// await runs work that cannot always be cancelled, such as a read, and gives up
// on it soon after ctx ends. Work that does watch ctx may yet have a result.
func await(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(interruptGrace):
		return ctx.Err()
	}
}
