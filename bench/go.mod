module github.com/halfcell/halfcell/bench

go 1.26.0

require github.com/halfcell/halfcell v0.0.0

replace github.com/halfcell/halfcell => ../
