package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestDuhasmCommands(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"keys.duhasm":                    "IF 1\nKEY k\nTICKS t\nPRINT t \":\" k \" \"\nWAIT\nLOOP",
		"crash.duhasm":                   "\uFEFFPRINT \"so far\"\r\nDIV x 0",
		"random.duhasm":                  "RND n 1000000\nPRINT n",
		"visits.duhasm":                  "ARR a\nREAD a \"log\" _ok\nPUSH a '*'\nWRITE \"log\" a\nPRINT a",
		"pack/programs/main.duhasm":      "USE \"lib/greet\"\nCALL greet",
		"pack/programs/lib/greet.duhasm": "FUNC greet\nARR a\nTEXT a \"hello\"\nPRINT a\nEND",
		"pack/programs/out.duhasm":       `USE "../../keys"`,
		"pack/text/ru.toml":              "format = 1\nhello = \"привет\"",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", files)
	if err != nil {
		t.Fatal(err)
	}
	duhasm := func(line string) (stdout, stderr string, code int) {
		var out, errs strings.Builder
		code = run(t.Context(), strings.Fields("duhasm "+line), &out, &errs)
		return out.String(), errs.String(), code
	}
	for _, test := range []struct {
		line, stdout, stderr string
		code                 int
	}{
		{line: `run keys.duhasm --headless --ticks 6 --keys я\n\"\x13'`, stdout: "0:1103 1:10 2:34 3:19 4:39 5:0\n"},
		{line: "run keys.duhasm --headless --ticks 0"},
		{"run crash.duhasm --headless", "so far\n", "crash.duhasm:2:1: division by zero\n", exitFailure},
		{line: "run visits.duhasm --headless --disk disk", stdout: "*\n"},
		{line: "run visits.duhasm --headless --disk disk", stdout: "**\n"},
		{line: "run visits.duhasm --headless", stdout: "*\n"},
		{line: "run pack/programs/main.duhasm --headless --lang ru", stdout: "привет\n"},
		{"check pack/programs/out.duhasm", "", "pack/programs/out.duhasm:1:5: cannot USE", exitFailure},
		{"check keys.duhasm crash.duhasm", "", `crash.duhasm:2:5: warning: "x" is never read`, 0},
		{"check missing.duhasm", "", "open missing.duhasm", exitFailure},
		{line: "dis random.duhasm", stdout: "top level (random.duhasm):\n    0  line 1    RND %2 1000000\n    1  line 1    SET n %2\n    2  line 2    PRINT n\n    3  line 2    HALT\n"},
		{`run keys.duhasm --headless --keys \q`, "", "--keys has a bad escape", exitUsage},
		{"run keys.duhasm --ticks 5", "", "--ticks and --keys need --headless", exitUsage},
		{"walk keys.duhasm", "", "unknown command", exitUsage},
	} {
		stdout, stderr, code := duhasm(test.line)
		if stdout != test.stdout || !strings.HasPrefix(stderr, test.stderr) || test.stderr == "" && stderr != "" || code != test.code {
			t.Errorf("%s: exit code %d, output %q, errors %q", test.line, code, stdout, stderr)
		}
	}

	unseeded, _, _ := duhasm("run random.duhasm --headless")
	zero, _, _ := duhasm("run random.duhasm --headless --seed 0")
	one, _, _ := duhasm("run random.duhasm --headless --seed 1")
	if unseeded != zero || zero == one {
		t.Errorf("no seed, 0 and 1 gave %q, %q and %q", unseeded, zero, one)
	}
}
