package song

import (
	"crypto/sha256"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/module"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/wav"
)

// Media is what a sound plays when another program has made its file. It has a recording, which is an
// effect, or a module, which is music, or neither if the file could not be read.
type Media struct {
	Recording *wav.Recording
	Module    *module.Module

	fault  *syntax.Diagnostic
	digest [sha256.Size]byte // of the file, if it could be read
}

var moduleFormats = map[string]module.Format{".mod": module.MOD, ".xm": module.XM}

// IsMedia reports whether a file's name is that of a recording or a module.
func IsMedia(file string) bool {
	extension := strings.ToLower(filepath.Ext(file))
	_, isModule := moduleFormats[extension]
	return isModule || extension == ".wav"
}

// ParseMedia reads a file for which IsMedia is true. With an error it returns a silent sound, which
// keeps that error for FaultOf.
func ParseMedia(file string, data []byte) (*Sound, error) {
	media := &Media{}
	sound := newMediaSound(file, media)
	format, isModule := moduleFormats[strings.ToLower(filepath.Ext(file))]
	var err error
	if isModule {
		media.Module, err = module.Parse(format, file, data)
	} else {
		media.Recording, err = wav.Parse(file, data)
	}
	if err != nil {
		return Refused(syntax.DiagnosticOf(err)), err
	}
	media.digest = sha256.Sum256(data)
	return sound, nil
}

// Refused returns the silent sound that stands for the media file which a problem is about.
func Refused(problem *syntax.Diagnostic) *Sound {
	return newMediaSound(problem.File, &Media{fault: problem})
}

func newMediaSound(file string, media *Media) *Sound {
	sound := &Sound{at: syntax.Span{File: file}, media: media}
	_, isModule := moduleFormats[strings.ToLower(filepath.Ext(file))]
	if isModule {
		sound.score.Kind = Music
	} else {
		sound.pans = true
	}
	return sound
}

// MediaOf returns the media that s plays, or nil if it plays its score. The caller must not change it.
func MediaOf(s *Sound) *Media { return s.media }

// FaultOf returns why the media file of s could not be read, or nil.
func FaultOf(s *Sound) *syntax.Diagnostic {
	if s.media == nil {
		return nil
	}
	return s.media.fault
}

// PlaceOf returns where s is declared.
func PlaceOf(s *Sound) syntax.Span { return s.at }

// Unplayed returns a warning for each effect command that s has and that is not played, if it is a module.
func Unplayed(s *Sound) []error {
	if s.media == nil || s.media.Module == nil {
		return nil
	}
	return s.media.Module.Unplayed(s.at.File)
}
