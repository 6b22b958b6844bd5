package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"wardrobe/internal/wardrobe"
)

// openInput opens a file that the person named, or standard input for "-".
func (c *cli) openInput(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(c.stdin), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, wardrobe.Unreadable.Err("cli.is_a_folder", "path", path)
	}
	f, err := os.Open(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, wardrobe.Unreadable.Err("cli.cannot_read", "path", path, "cause", pathErr.Err)
	}
	return f, err
}

// readLines reads in the background, so that a question can be interrupted.
func readLines(ctx context.Context, input io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(input); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// prompt asks on standard error and returns the next of lines, or io.EOF.
func (c *cli) prompt(ctx context.Context, lines <-chan string, question string) (string, error) {
	fmt.Fprint(c.stderr, question)
	select {
	case line, ok := <-lines:
		if ok {
			return strings.TrimSpace(line), nil
		}
		fmt.Fprintln(c.stderr)
		return "", io.EOF
	case <-ctx.Done():
		fmt.Fprintln(c.stderr)
		return "", ctx.Err()
	}
}
