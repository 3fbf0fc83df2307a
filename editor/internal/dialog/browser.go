package dialog

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// Browser lists the folders of the store, for the user to choose a file.
type Browser struct {
	Studio  *studio.Studio
	Status  *status.Line
	Dialogs *Stack

	Title      string
	Extensions []string // of the files that are listed: in lower case, and with their dots
	Choose     func(path string)
}

// memoryKey is shared by the browsers that list the same kinds of file.
func (b Browser) memoryKey() string { return strings.Join(b.Extensions, " ") }

// Open lists the folder of the file that was last chosen, and starts on that file. The first time it lists dir.
func (b Browser) Open(dir string) {
	last := b.Studio.LastPath(b.memoryKey())
	if last != "" && store.IsDir(b.Studio.Home.Store, filepath.Dir(last)) {
		b.list(filepath.Dir(last), filepath.Base(last))
	} else {
		b.list(dir, "")
	}
}

// list lists a folder, and starts on the file of a name if it has one.
func (b Browser) list(dir, start string) {
	entries, err := b.Studio.Home.Store.ReadDir(dir)
	if err != nil {
		b.Status.Report(err)
		return
	}
	item := func(label, name string) ui.Item {
		return ui.Item{Label: label, Do: func() { b.enter(filepath.Join(dir, name)) }}
	}
	var items []ui.Item
	isRoot := b.Studio.Home.Store.SameFile(dir, filepath.Join(dir, ".."))
	if !isRoot {
		items = append(items, item("../", ".."))
	}
	items = append(items, ui.Item{Label: "+ " + b.Studio.Text("a_path"), Do: b.askPath})
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case entry.IsDir() && !strings.HasPrefix(name, "."):
			items = append(items, item(name+"/", name))
		case slices.Contains(b.Extensions, strings.ToLower(filepath.Ext(name))):
			items = append(items, item(name, name))
		}
	}
	title := b.Title
	if filepath.Base(dir) != "." {
		title += ": " + filepath.Base(dir)
	}
	list := NewList(b.Studio, title, items)
	list.Selected = max(slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == start }), 0)
	b.Dialogs.Open(list)
}

// enter lists a folder, or chooses a file.
func (b Browser) enter(path string) {
	if store.IsDir(b.Studio.Home.Store, path) {
		b.list(path, "")
	} else {
		b.Studio.ChoosePath(b.memoryKey(), path)
		b.Choose(path)
	}
}

// askPath lets the user type the path of a file or a folder.
func (b Browser) askPath() {
	row := popup.TextRow(b.Studio.Text("field.file"), "", strings.Join(b.Extensions, " "))
	b.Dialogs.Ask(b.Title, []popup.Row{row}, func(rows []popup.Row) error {
		path := rows[0].Value()
		_, err := b.Studio.Home.Store.Stat(path)
		if err != nil {
			return err
		}
		b.enter(path)
		return nil
	})
}
