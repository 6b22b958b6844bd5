package pretrained

import (
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/edsrzf/mmap-go"
)

var errChanged = errors.New("the file is not what was installed")

// checkedFiles holds a fileCheck for each path whose content this process has checked.
var checkedFiles sync.Map

// fileCheck holds for as long as the file is the same one, and was not written to.
type fileCheck struct {
	file fs.FileInfo
	err  error
}

// recall returns what is known of a file without reading it.
func (m *Model) recall(path string, info fs.FileInfo) (v fileCheck, known bool) {
	if info.Size() != m.weights.size {
		return fileCheck{info, errChanged}, true
	}
	stored, _ := checkedFiles.Load(path)
	if v, ok := stored.(fileCheck); ok && os.SameFile(v.file, info) && v.file.ModTime().Equal(info.ModTime()) {
		return v, true
	}
	return fileCheck{}, false
}

func (m *Model) glance(dir string) error {
	info, err := os.Stat(m.weightsPath(dir))
	if err != nil {
		return err
	}
	v, _ := m.recall(m.weightsPath(dir), info)
	return v.err
}

func (m *Model) verify(dir string) error {
	checkedFiles.Delete(m.weightsPath(dir))
	memory, err := m.mapWeights(dir)
	if err != nil {
		return err
	}
	return memory.Unmap()
}

// mapWeights maps a model's file into memory, and checks it unless this process already has.
func (m *Model) mapWeights(dir string) (mmap.MMap, error) {
	path := m.weightsPath(dir)
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	v, known := m.recall(path, info)
	if v.err != nil {
		return nil, v.err
	}
	memory, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil || known {
		return memory, err
	}
	err = m.weights.check(memory)
	checkedFiles.Store(path, fileCheck{info, err})
	if err != nil {
		return nil, errors.Join(err, memory.Unmap())
	}
	return memory, nil
}

// check reads every byte, so a disk that cannot is found here and not in C, where it would end the process.
func (w weights) check(memory []byte) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errChanged
		}
	}()
	// The checksum's assembly cannot be preempted, so a long run would hold up every goroutine at a collection.
	sum, table := uint32(0), crc32.MakeTable(crc32.Castagnoli)
	for part := range slices.Chunk(memory, 256<<10) {
		sum = crc32.Update(sum, table, part)
	}
	if sum != w.crc32c {
		return errChanged
	}
	return nil
}
