package store

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// jsonColumn keeps a value as JSON text. To be scanned it must hold a pointer.
type jsonColumn struct{ value any }

func (c jsonColumn) Value() (driver.Value, error) {
	data, err := json.Marshal(c.value)
	return string(data), err
}

func (c jsonColumn) Scan(text any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", text), c.value)
}
