package workspace

import "github.com/halfcell/halfcell/internal/home"

// Deprecated: use PlayerHome.
func (w *Workspace) Home() home.Dir { return home.Dir(w.home.Dir) }
