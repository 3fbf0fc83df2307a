module github.com/halfcell/halfcell/bench

go 1.26.0

require github.com/halfcell/halfcell v0.0.0

require (
	github.com/clipperhouse/uax29/v2 v2.7.0 // indirect
	github.com/mattn/go-runewidth v0.0.33 // indirect
	github.com/nicksnyder/go-i18n/v2 v2.7.0 // indirect
	github.com/pelletier/go-toml/v2 v2.4.3 // indirect
	github.com/yuin/gopher-lua v1.1.2
	golang.org/x/text v0.43.0 // indirect
)

replace github.com/halfcell/halfcell => ../
