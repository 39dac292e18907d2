// Notices prints the licences of other people's code in a program, which must go with any copy of it.
// It imports nothing of ours, so that it compiles at once.
//
//	notices linux-amd64 [build flags] PACKAGE
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A part is a module, or Go itself.
type part struct{ name, dir string }

var isNotice = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`).MatchString

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: notices SYSTEM-PROCESSOR [build flags] PACKAGE")
	}
	parts, err := partsOf(os.Args[1], os.Args[2:])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("This program contains other people's code. These terms are for that code only.")
	for _, p := range parts {
		text, err := p.notices()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("\n==== %s ====\n\n%s", p.name, text)
	}
}

// partsOf lists what is linked into a program on one platform.
func partsOf(platform string, program []string) ([]part, error) {
	const format = "{{if .Standard}}Go\t{{context.GOROOT}}" +
		"{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}{{end}}"
	system, processor, _ := strings.Cut(platform, "-")
	list := exec.Command("go", append([]string{"list", "-deps", "-f", format}, program...)...)
	list.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	list.Stderr = os.Stderr
	output, err := list.Output()
	var parts []part
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(output)))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		parts = append(parts, part{name, dir})
	}
	return parts, err
}

func (p part) notices() ([]byte, error) {
	dir := p.dir
	if p.name == "Go" {
		// Some packagers move Go's licence out of its root. This copy among its sources has the same text.
		dir = filepath.Join(dir, "src", "vendor", "golang.org", "x", "net")
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var texts [][]byte
	for _, entry := range entries {
		if entry.IsDir() || !isNotice(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	if texts == nil {
		return nil, fmt.Errorf("%s has no licence in %s", p.name, dir)
	}
	return bytes.Join(texts, []byte("\n")), nil
}
