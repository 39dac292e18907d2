package main

import (
	"fmt"
	"math"
	"os"
	"syscall"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// systemMemory returns how many more bytes the container and ulimit allow.
func systemMemory() int64 {
	var mapped, resident, shared, text, library, data uint64 // in pages
	if usage, err := os.ReadFile("/proc/self/statm"); err == nil {
		// What cannot be read counts as 0.
		_, _ = fmt.Sscan(string(usage), &mapped, &resident, &shared, &text, &library, &data)
	}
	free := uint64(math.MaxInt64)
	allow := func(limit, pagesUsed uint64) {
		free = min(free, limit-min(limit, pagesUsed*uint64(os.Getpagesize())))
	}
	if limit, err := memlimit.FromCgroup(); err == nil {
		allow(limit, resident)
	}
	for resource, used := range map[int]uint64{syscall.RLIMIT_AS: mapped, syscall.RLIMIT_DATA: data} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil {
			allow(limit.Cur, used)
		}
	}
	return int64(free)
}
