package main

import (
	"slices"
	"strings"
	"testing"
)

func TestEachPlatformHasItsOwnParts(t *testing.T) {
	for platform, limitsMemory := range map[string]bool{"linux-amd64": true, "windows-arm64": false} {
		parts, err := partsOf(platform, []string{"../../../numbers"})
		has := func(name string) bool {
			return slices.ContainsFunc(parts, func(p part) bool { return strings.Contains(p.name, name) })
		}
		if err != nil || !has("bbolt") || has("automemlimit") != limitsMemory || has("chromedp") || has("/numbers") {
			t.Fatalf("%s has %v, %v", platform, parts, err)
		}
		if text, err := parts[0].notices(); !strings.Contains(string(text), "The Go Authors") {
			t.Errorf("%v has the notice %q, %v", parts[0], text, err)
		}
	}
}

func TestCodeWithNoLicenceIsRefused(t *testing.T) {
	if text, err := (part{"bare", t.TempDir()}).notices(); err == nil {
		t.Errorf("got %q", text)
	}
}
