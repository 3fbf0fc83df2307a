package pack

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file loads the sound folder. Its media files, which are recordings and modules, were passed over
// by the first release, so a pack may have any that it never meant to play. They must not break it: such
// a file takes no name that a song or an effect has, and its faults count only once something plays it.

// maxMediaBytes bounds the memory of a pack's media, which once read is at most six times their size.
const maxMediaBytes = 128 << 20

// loadSounds keeps the old sounds if their files are the same, so that a song plays on.
func (l *loader) loadSounds() {
	if l.old.Sounds != nil && l.Files.sameIn("sound", l.old.Files) {
		l.Sounds = l.old.Sounds
		return
	}
	l.Sounds = song.Bank{}
	var mediaKeys []string
	for _, key := range l.Files.keysIn("sound") {
		if song.IsMedia(key) {
			mediaKeys = append(mediaKeys, key)
			continue
		}
		add := l.Sounds.Add
		if l.isOnDemand {
			add = l.Sounds.AddLate
		}
		err := add(l.Files[key].Path, l.Files[key].Data)
		l.note(err)
	}
	size := 0
	for _, key := range mediaKeys {
		name := song.NameOf(key)
		if l.Sounds[name] == nil && name != song.Silence {
			size += len(l.Files[key].Data)
			l.Sounds[name] = l.loadMedia(key, size)
		}
	}
}

// loadMedia returns the sound of a media file, with which the pack's media have come to a size.
func (l *loader) loadMedia(key string, size int) *song.Sound {
	file := l.Files[key]
	if size > maxMediaBytes {
		const problem = "here the pack is past the limit of %d MiB of recordings and modules"
		return song.Refused(syntax.Span{File: file.Path}.Errorf(syntax.OverLimit, problem, maxMediaBytes>>20))
	}
	old := l.old.Sounds[song.NameOf(key)]
	wasRead := old != nil && song.PlaceOf(old).File == file.Path && song.FaultOf(old) == nil
	if wasRead && bytes.Equal(l.old.Files[key].Data, file.Data) {
		return old
	}
	sound, _ := song.ParseMedia(file.Path, file.Data) // the sound keeps its fault
	return sound
}

// newMediaFaults returns the faults of the media files in after that those in before do not have.
func newMediaFaults(before, after song.Bank) []error {
	var faults []error
	for _, name := range syntax.Names(after) {
		fault := song.FaultOf(after[name])
		wasFaulty := before[name] != nil && song.FaultOf(before[name]) != nil
		if fault != nil && !wasFaulty {
			faults = append(faults, fault)
		}
	}
	return faults
}

// checkMedia returns what keeps each media file from being played as it is written.
func (p *Pack) checkMedia() []error {
	if p.Sounds == nil {
		return nil // the pack was refused before they were read
	}
	var problems []error
	for _, key := range p.Files.keysIn("sound") {
		if !song.IsMedia(key) {
			continue
		}
		name, at := song.NameOf(key), syntax.Span{File: p.Files[key].Path}
		sound := p.Sounds[name]
		switch {
		case sound == nil:
			const text = "the game does not play this file: the name %q stands for silence"
			problems = append(problems, at.Warnf(syntax.IgnoredFile, text, name).About(name).Advise("rename it"))
		case song.PlaceOf(sound) != at:
			const text = "the game does not play this file: the name %s is already that of %v"
			warning := at.Warnf(syntax.IgnoredFile, text, syntax.Quote(name), song.PlaceOf(sound))
			problems = append(problems, warning.About(name).Advise("rename or remove one of them"))
		case song.FaultOf(sound) != nil:
			problems = append(problems, song.FaultOf(sound))
		default:
			problems = append(problems, song.Unplayed(sound)...)
		}
	}
	return problems
}

// isRenderedSong reports whether a file is a WAV file beside the song of the same name, which is
// where converting the song leaves it. It is no part of the pack.
func isRenderedSong(fsys fs.FS, from string) bool {
	extension := path.Ext(from)
	return strings.EqualFold(extension, ".wav") && isPlainFile(fsys, strings.TrimSuffix(from, extension)+".song")
}

// whyUnread returns why Read passes over a media file where it would refuse any other, or nil if it
// does not. The diagnostic has no place.
func whyUnread(fsys fs.FS, from string) *syntax.Diagnostic {
	info, err := fs.Stat(fsys, from)
	switch {
	case err != nil || !info.Mode().IsRegular():
		const problem = "this is not a plain file, or a link to one inside the pack"
		return syntax.Span{}.Errorf(syntax.Unreadable, problem).Advise("put a copy here")
	case info.Size() > syntax.MaxFileSize:
		return syntax.Span{}.Errorf(syntax.OverLimit, "%v", syntax.ErrTooLarge)
	}
	return nil
}

// unreadMedia returns the problem of a pack's file, if it is a media file that Read has to pass over.
func unreadMedia(fsys fs.FS, from, shown string) []error {
	if !song.IsMedia(from) || isRenderedSong(fsys, from) {
		return nil
	}
	problem := whyUnread(fsys, from)
	if problem == nil {
		return nil
	}
	return []error{problem.At(syntax.Span{File: shown})}
}
