package vit

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
)

// checkpoint is a safetensors file: the length of a JSON header, the header, and the tensors' bytes.
type checkpoint struct {
	file      io.ReaderAt
	dataStart int64
	tensors   map[string]tensorEntry
}

type tensorEntry struct {
	Type    string   `json:"dtype"`
	Offsets [2]int64 `json:"data_offsets"`
}

func openCheckpoint(file io.ReaderAt) (checkpoint, error) {
	const lengthBytes = 8
	var length uint64
	if err := binary.Read(io.NewSectionReader(file, 0, lengthBytes), binary.LittleEndian, &length); err != nil {
		return checkpoint{}, fmt.Errorf("read the checkpoint's header: %w", err)
	}
	c := checkpoint{file: file, dataStart: lengthBytes + int64(length)}
	if err := json.NewDecoder(io.NewSectionReader(file, lengthBytes, int64(length))).Decode(&c.tensors); err != nil {
		return checkpoint{}, fmt.Errorf("read the checkpoint's header: %w", err)
	}
	return c, nil
}

// read fills values with a tensor, which must be float32 and of that length.
func (c checkpoint) read(values []float32, name string) error {
	entry, target := c.tensors[name], asBytes(values)
	if entry.Type != "F32" || entry.Offsets[1]-entry.Offsets[0] != int64(len(target)) {
		return fmt.Errorf("the checkpoint has no tensor %s of %d float32 values", name, len(values))
	}
	if n, err := c.file.ReadAt(target, c.dataStart+entry.Offsets[0]); n < len(target) {
		return fmt.Errorf("read tensor %s: %w", name, err)
	}
	return nil
}
