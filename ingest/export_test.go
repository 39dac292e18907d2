package ingest

import (
	"context"
	"io"
)

// Unpack is the first half of Import.
func Unpack(ctx context.Context, dump io.Reader) ([]byte, error) {
	text := openDump(ctx, dump, Options{}.report)
	defer text.close()
	return io.ReadAll(text)
}
