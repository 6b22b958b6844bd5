package pretrained

import (
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"sync"
)

var errChanged = errors.New("the file is not what was installed")

// verdicts holds a verdict for each path whose content this process has checked.
var verdicts sync.Map

// verdict holds for as long as the file is the same one, and was not written to.
type verdict struct {
	file fs.FileInfo
	err  error
}

// recall returns what is known of a file without reading it.
func (m *Model) recall(path string, info fs.FileInfo) (v verdict, known bool) {
	if info.Size() != m.weights.size {
		return verdict{info, errChanged}, true
	}
	stored, _ := verdicts.Load(path)
	if v, ok := stored.(verdict); ok && os.SameFile(v.file, info) && v.file.ModTime().Equal(info.ModTime()) {
		return v, true
	}
	return verdict{}, false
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
	verdicts.Delete(m.weightsPath(dir))
	file, err := os.Open(m.weightsPath(dir))
	if err != nil {
		return err
	}
	defer file.Close()
	return m.verifyOnce(file)
}

// verifyOnce reads the file rather than a mapping of it, where a failing disk would end the process.
func (m *Model) verifyOnce(file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if v, known := m.recall(file.Name(), info); known {
		return v.err
	}
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, err = io.CopyBuffer(sum, io.NewSectionReader(file, 0, info.Size()), make([]byte, 256<<10))
	if err == nil && sum.Sum32() != m.weights.crc32c {
		err = errChanged
	}
	verdicts.Store(file.Name(), verdict{info, err})
	return err
}
