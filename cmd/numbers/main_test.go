package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/numbers/numbers/ingest"
)

// standardFile is an answer file that tests may read but not change.
var standardFile string

// TestMain puts "numbers" on the PATH.
func TestMain(m *testing.M) { testscript.Main(withStandardFile{m}, map[string]func(){"numbers": main}) }

type withStandardFile struct{ *testing.M }

func (m withStandardFile) Run() int {
	dir, _ := os.MkdirTemp("", "numbers")
	defer os.RemoveAll(dir)
	standardFile = filepath.Join(dir, "answers.db")
	if _, err := ingest.Build(context.Background(), standardFile, ingest.Options{}); err != nil {
		log.Panic(err)
	}
	// The system cannot start a program for another processor, so the scripts must go through the emulator too.
	if emulator := os.Getenv("NUMBERS_TEST_EMULATOR"); emulator != "" {
		self, _ := os.Executable()
		script := fmt.Sprintf("#!/bin/sh\nexec %s -0 numbers %q \"$@\"\n", emulator, self)
		err := os.WriteFile(filepath.Join(dir, "numbers"), []byte(script), 0o755)
		if err := errors.Join(err, os.Setenv("PATH", dir+":"+os.Getenv("PATH"))); err != nil {
			log.Panic(err)
		}
	}
	return m.M.Run()
}

// gradedFile returns the standard file with grades. They take a while, so make has all packages share one.
func gradedFile(t *testing.T) string {
	if testing.Short() {
		t.Skip("grading every game takes some seconds")
	}
	path := cmp.Or(os.Getenv("NUMBERS_TEST_GRADED"), standardFile+".graded")
	if _, err := ingest.Ensure(t.Context(), path, ingest.Options{Grades: true}); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("NUMBERS_DB", standardFile)
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits N COMMAND...
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitCodeOf(ts.Exec(args[1], args[2:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("the exit code is %d", got)
				}
			},
			// refuses TEXT COMMAND...: as bad usage, in one line.
			"refuses": func(ts *testscript.TestScript, _ bool, args []string) {
				got := exitCodeOf(ts.Exec(args[1], args[2:]...))
				told := ts.ReadFile("stdout") == "" && isOneLineWith(ts.ReadFile("stderr"), args[0])
				if got != int(exitBadInput) || !told {
					ts.Fatalf("the exit code is %d, or the output is not one line with %q", got, args[0])
				}
			},
		},
	})
}

func isOneLineWith(text, part string) bool {
	return strings.Count(text, "\n") == 1 && strings.Contains(text, part)
}

func exitCodeOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

func TestHelpFitsAScreenAndHasEveryCommand(t *testing.T) {
	t.Parallel()
	var help strings.Builder
	if err := classicCommand.printHelp(&help); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(help.String(), "\n")
	if len(lines) > 24 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > 80 }) {
		t.Errorf("it does not fit:\n%s", &help)
	}
	for _, cmd := range commands() {
		if !slices.ContainsFunc(commandGroups, func(g [2]string) bool { return strings.Contains(g[1], cmd.name) }) {
			t.Errorf("%s is in no group", cmd.name)
		}
	}
}
