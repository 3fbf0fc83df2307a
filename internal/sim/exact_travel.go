package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// savedTravel is the stored form of travel.
type savedTravel struct {
	Level      string           `json:"level"`
	Arrived    int64            `json:"arrived"`
	Checkpoint savedDestination `json:"checkpoint"`
	To         savedDestination `json:"to"` // of the last fade
	Fresh      bool             `json:"fresh,omitzero"`
	Leaving    bool             `json:"leaving,omitzero"`
	Dark       int32            `json:"dark,omitzero"`
}

type savedDestination struct {
	Level string     `json:"level"`
	At    [2]float64 `json:"at"`
}

func saveTravel(pack *compiled.Pack, t travel) savedTravel {
	names := pack.LevelTable.Names
	return savedTravel{
		Level:      names[t.level],
		Arrived:    t.arrived,
		Checkpoint: savedDestination{Level: names[t.checkpoint.level], At: saveVec(t.checkpoint.at)},
		To:         savedDestination{Level: names[t.fade.to.level], At: saveVec(t.fade.to.at)},
		Fresh:      t.fade.fresh,
		Leaving:    t.fade.leaving,
		Dark:       t.fade.dark,
	}
}

func readTravel(pack *compiled.Pack, saved savedTravel) travel {
	return travel{
		level:      indexOr0(&pack.LevelTable, saved.Level),
		arrived:    min(max(saved.Arrived, 0), maxSavedTicks),
		checkpoint: readDestination(pack, saved.Checkpoint),
		fade: fade{
			to:      readDestination(pack, saved.To),
			fresh:   saved.Fresh,
			leaving: saved.Leaving,
			dark:    min(max(saved.Dark, 0), fadeTicks),
		},
	}
}

// readDestination returns a saved destination, or the start of the game if its level is gone.
func readDestination(pack *compiled.Pack, saved savedDestination) destination {
	level, found := pack.LevelTable.Find(saved.Level)
	if !found {
		return entranceOf(pack, pack.FirstLevel)
	}
	return destination{level: int32(level), at: readVec(saved.At)}
}
