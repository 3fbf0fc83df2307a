package lsp

import (
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// system is how an operating system writes paths.
type system struct{ isWindows bool }

var thisSystem = system{isWindows: runtime.GOOS == "windows"}

// drive matches the start of a URI's path that has a drive letter.
var drive = regexp.MustCompile(`^/[a-zA-Z]:(/|$)`)

// pathOf returns the path that a file: URI stands for, or "" for any other URI. Editors differ in
// how they write one file's URI, and all their ways give the same path.
func (sys system) pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" || parsed.Path == "" {
		return ""
	}
	name := path.Clean(parsed.Path)
	isRemote := parsed.Host != "" && parsed.Host != "localhost"
	switch {
	case !sys.isWindows && isRemote:
		return ""
	case !sys.isWindows:
		return name
	case isRemote:
		name = "//" + parsed.Host + name
	case drive.MatchString(name):
		name = strings.ToUpper(name[1:2]) + name[2:]
	}
	return strings.ReplaceAll(name, "/", `\`)
}

// uriOf returns the URI of an absolute path.
func (sys system) uriOf(name string) string {
	uri := url.URL{Scheme: "file", Path: name}
	if !sys.isWindows {
		return uri.String()
	}
	name = strings.ReplaceAll(name, `\`, "/")
	remote, isRemote := strings.CutPrefix(name, "//")
	if isRemote {
		uri.Host, name, _ = strings.Cut(remote, "/")
	}
	uri.Path = "/" + name
	return uri.String()
}

// uriOf returns the URI of a file. That of an open one is spelt as the editor spells it.
func (s *server) uriOf(name string) string {
	open := s.documents[name]
	if open != nil {
		return open.uri
	}
	return thisSystem.uriOf(name)
}

// inside returns the path of a file within a folder, with slashes, and whether it is in there.
func inside(folder, name string) (string, bool) {
	relative, err := filepath.Rel(folder, name)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}
