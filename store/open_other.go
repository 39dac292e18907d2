//go:build !windows && !js

package store

import "os"

func openShared(path string) (*os.File, error) { return os.Open(path) }
