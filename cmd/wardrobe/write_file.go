package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"

	"wardrobe/internal/durable"
	"wardrobe/internal/wardrobe"
)

// writeFile writes a file that the person named, whole or not at all. It is the only way
// in which a command does so. A device or a pipe is written to, and never replaced.
func (c *cli) writeFile(file string, fill func(io.Writer) error) error {
	if info, err := os.Stat(file); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		device, err := os.OpenFile(file, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return durable.Plainly(errors.Join(fill(device), device.Close()))
	}
	path, err := c.destination(file)
	if err != nil {
		return err
	}
	return durable.Write(path, fill)
}

func (c *cli) writeBuffer(file string, content *bytes.Buffer) error {
	return c.writeFile(file, func(w io.Writer) error {
		_, err := content.WriteTo(w)
		return err
	})
}

// destination returns the real path of a file to be written, unless wardrobe keeps its data there.
func (c *cli) destination(file string) (string, error) {
	a, err := c.open()
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return "", wardrobe.Invalid.Err("cli.is_a_folder", "path", file)
	}
	path, err := realPath(file)
	switch {
	case err != nil:
		return "", wardrobe.Internal.Err("cli.no_folder", "file", file, "folder", filepath.Dir(file))
	case a.Owns(path):
		return "", wardrobe.Invalid.Err("cli.own_file", "file", file)
	}
	return path, nil
}

// realPath returns the absolute path of a file, which need not exist, with every link followed.
// It does not clean the path first, since ".." after a link leads from the link's target.
func realPath(file string) (string, error) {
	if filepath.VolumeName(file) == "" && file != "" && !os.IsPathSeparator(file[0]) {
		here, err := os.Getwd()
		if err != nil {
			return "", err
		}
		file = here + string(filepath.Separator) + file
	}
	if path, err := filepath.EvalSymlinks(file); err == nil {
		return filepath.Abs(path)
	}
	folder, name := filepath.Split(file)
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return "", err
	}
	return filepath.Abs(filepath.Join(folder, name))
}
