package main

import (
	"cmp"
	"errors"
	"io"
	"io/fs"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// checkedWriter is standard output. It keeps the first error, which fails the command
// when it ends, so no command need check what it prints.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (n int, _ error) {
	if w.err == nil {
		n, w.err = w.Writer.Write(p)
	}
	return n, w.err
}

// Unwrap lets package report see whether it is a terminal.
func (w *checkedWriter) Unwrap() io.Writer { return w.Writer }

// explain returns the error of a command whose output failed, and which itself returned err.
func (w *checkedWriter) explain(err error) error {
	var cause error
	if pathErr, ok := errors.AsType[*fs.PathError](w.err); ok {
		cause = pathErr.Err
	}
	failed := wardrobe.Internal.Err("cli.cannot_write_output", "cause", durable.Plainly(cmp.Or(cause, w.err)))
	if err == nil || errors.Is(err, w.err) {
		return failed
	}
	return errors.Join(failed, err)
}
