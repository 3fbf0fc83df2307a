package studio

import "maps"

// Memory is what the editors' dialogs were last given. The zero value is ready to use.
type Memory struct {
	// choices are kept in the player's folder too. It is nil until that has been read.
	choices map[string]string
	// paths are not, since they depend on the folder that the program was started in.
	paths map[string]string
}

// Choice returns the value that was last chosen under a key, or "".
func (s *Studio) Choice(key string) string { return s.loadedChoices()[key] }

func (s *Studio) loadedChoices() map[string]string {
	m := s.Memory
	if m.choices != nil {
		return m.choices
	}
	m.choices = map[string]string{}
	if s.Home.IsSet() {
		stored, _ := s.Home.Choices() // without them the dialogs have their defaults
		maps.Copy(m.choices, stored)
	}
	return m.choices
}

// Choose remembers values by their keys, for the next time that the editors are run too.
func (s *Studio) Choose(choices map[string]string) {
	maps.Copy(s.loadedChoices(), choices)
	if s.Home.IsSet() && len(choices) > 0 {
		_ = s.Home.AddChoices(choices) // not worth a message over that of the work that has just been done
	}
}

// LastPath returns the file that was last chosen under a key, or "".
func (s *Studio) LastPath(key string) string { return s.Memory.paths[key] }

// ChoosePath remembers a file under a key, until the program ends.
func (s *Studio) ChoosePath(key, path string) {
	if s.Memory.paths == nil {
		s.Memory.paths = map[string]string{}
	}
	s.Memory.paths[key] = path
}
